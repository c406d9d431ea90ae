import { fill, html, menu, svg } from "../../core/dom";
import { formatCount, formatNumber, plural } from "../../core/format";
import { unpack } from "../../core/packed";
import type { Page } from "../page";
import { factList } from "../tooltip";
import type { Match, Pair } from "../types";
import { type Chart, DATA_COLOR, frame, keyEntry, type Place, padded, polyline, SHOWN_COLOR } from "./frame";

const MOST_LISTED = 30;

function pairText(pair: Pair | null): string {
  return pair ? `${formatNumber(pair[0])} to ${formatNumber(pair[1])}` : "absent";
}

function matchMark({ data, shown }: Match, x: Place, y: Place): SVGElement {
  const [birth, death] = (data ?? shown) as Pair;
  const diagonal = [(birth + death) / 2, (birth + death) / 2];
  const ends = [data ?? diagonal, shown ?? diagonal].map((pair) => [x(pair[0]), y(pair[1])]);
  return svg(
    "g",
    { class: shown ? "match choice" : "match" },
    polyline(ends, {}),
    data && svg("circle", { cx: ends[0][0], cy: ends[0][1], r: 3.2, fill: "#fff", stroke: DATA_COLOR }),
    shown && svg("circle", { class: "shown", cx: ends[1][0], cy: ends[1][1], r: 3.5, fill: SHOWN_COLOR }),
  );
}

/** The two persistence diagrams and their matching. Choosing a pair selects the points of its region. */
export function diagram({ report, store, tooltip }: Page): Chart {
  const current = () => report.diagnostics[store.state.embedding].diagram;
  let marks: SVGElement[] = [];
  const highlight = (chosen: number) => {
    for (const [i, mark] of marks.entries()) mark.classList.toggle("chosen", i === chosen);
    select.value = String(chosen);
  };
  const choose = (match: number) => {
    const { members, matches } = current() ?? {};
    if (members && matches?.[match]) store.select(unpack(members).subarray(...matches[match].span));
    highlight(match);
  };
  const { select, element } = menu("Pair", [], choose);
  store.watch(["selection"], () => highlight(-1));

  const draw = (host: HTMLElement) => {
    const { matches = [], total = 0 } = current() ?? {};
    const options = [...matches.entries()].filter(([, { shown }]) => shown).slice(0, MOST_LISTED);
    fill(
      select,
      html("option", { value: -1 }, "choose one…"),
      options.map(([value, { cost, span }]) =>
        html("option", { value }, `cost ${formatNumber(cost, 2)}, ${plural(span[1] - span[0], "point")}`),
      ),
    );
    if (!current()) return false;
    const range = padded(matches.flatMap(({ data, shown }) => [...(data ?? []), ...(shown ?? [])]));
    frame(host, { title: "birth", range }, { title: "death", range }, (x, y) => {
      marks = matches.map((match, i) => {
        const mark = matchMark(match, x, y);
        if (match.shown) mark.addEventListener("click", () => choose(i));
        return tooltip.attach(mark, () =>
          factList([
            ["in the data", pairText(match.data)],
            ["in the picture", pairText(match.shown)],
            ["cost", formatNumber(match.cost)],
          ]),
        );
      });
      const diagonal = range.map((end) => [x(end), y(end)]);
      return [polyline(diagonal, { class: "axis" }), marks.toReversed()];
    });
    return [
      html("span", { class: "entry" }, html("span", { class: "swatch hollow" }), "data"),
      keyEntry(SHOWN_COLOR, "picture"),
      total > matches.length &&
        html("em", {}, `the ${matches.length} costliest of ${formatCount(total)} matches`),
    ];
  };
  return {
    title: "Persistence diagrams",
    guide:
      "Each valley that persistence compares, joined to its match. Long joins are errors. Choose one to see its points.",
    follows: ["embedding"],
    draw,
    ofEmbedding: true,
    controls: html("div", { class: "controls screen-only" }, element),
  };
}
