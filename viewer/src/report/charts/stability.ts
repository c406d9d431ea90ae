import { button, fill, html, svg } from "../../core/dom";
import { words } from "../../core/format";
import type { Page } from "../page";
import { measureTitle, scoreText } from "../score-text";
import { factList } from "../tooltip";
import type { Trial } from "../types";
import { type Chart, frame, keyEntry, padded, polyline } from "./frame";

const QUANTILES = ["least", "lower quartile", "median", "upper quartile", "most"];

/** Not every trial bears on every measure. */
function notTried(page: Page, wanted: string, tried: string[]): HTMLElement {
  const links = tried.map((key, i) => [
    i > 0 && ", ",
    button(words(key), () => page.chooseMeasure(key), { class: "link" }),
  ]);
  return html("p", { class: "note" }, `This trial does not cover ${words(wanted)}. It covers `, links, ".");
}

/** Box plots of the scores at each level of one trial. */
export function stability(page: Page, { title, levels, boxes }: Trial): Chart {
  const { report, store, tooltip } = page;
  const color = (name: string) => page.seriesColor(page.embeddingNamed(name));
  const draw = (host: HTMLElement) => {
    const measure = report.measures[store.state.measure];
    if (!(measure.key in boxes)) {
      fill(host, notTried(page, measure.key, Object.keys(boxes)));
      return null;
    }
    const series = Object.entries(boxes[measure.key]);
    const ticks = levels.map((level, i): [number, string] => [i, level]);
    const range = padded(series.flatMap(([, summaries]) => summaries.flat()));
    frame(
      host,
      { title, range: [-0.5, levels.length - 0.5], ticks },
      { title: measureTitle(measure), range },
      (x, y) => {
        const pitch = Math.min(16, (0.8 * (x(1) - x(0))) / series.length);
        const half = Math.max(1, 0.38 * pitch);
        return series.map(([name, summaries], slot) => {
          const at = (level: number) => x(level) + (slot - (series.length - 1) / 2) * pitch;
          const medians = summaries.flatMap((summary, level) =>
            summary ? [[at(level), y(summary[2])]] : [],
          );
          const marks = summaries.map((summary, level) => {
            if (!summary) return null;
            const [least, lower, median, upper, most] = summary.map(y);
            const left = at(level) - half;
            const box = svg(
              "g",
              { class: "box", stroke: color(name), fill: color(name) },
              svg("path", { d: `M${at(level)},${least}V${lower}M${at(level)},${upper}V${most}` }),
              svg("rect", {
                x: left,
                y: upper,
                width: 2 * half,
                height: lower - upper,
                "fill-opacity": 0.25,
              }),
              svg("path", { d: `M${left},${median}h${2 * half}`, "stroke-width": 2.5 }),
            );
            const facts = summary.map((value, i): [string, string] => [QUANTILES[i], scoreText(value)]);
            return tooltip.attach(box, () => [html("strong", {}, name), factList(facts)]);
          });
          return [polyline(medians, { stroke: color(name), opacity: 0.6 }), marks];
        });
      },
    );
    return series.map(([name]) => keyEntry(color(name), name));
  };
  const guide = "Where lines cross, the order changes. Boxes show quartiles and range over repeats.";
  return { title: `Stability: ${title.split(",")[0]}`, guide, follows: ["measure"], draw };
}
