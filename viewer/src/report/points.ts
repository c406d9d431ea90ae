// The points by name: the most distorted ones, and those that are selected or are its neighbours.
import { button, type Child, html } from "../core/dom";
import { coloringName, formatCount, plural } from "../core/format";
import { NEIGHBOR_KINDS } from "../core/neighbors";
import type { Page } from "./page";
import { NEIGHBOR_MEANINGS, neighborKey } from "./selection";
import { type Column, sortableTable } from "./table";

const [MOST_WORST, MOST_LISTED] = [20, 100];

/** A point's picture and name, which select it. */
function pointButton({ viewer, store, atlas }: Page, point: number): HTMLElement {
  const content = [atlas?.picture(point), html("span", {}, viewer.pointName(point))];
  return button(content, () => store.select([point]), {
    class: "link point",
    "aria-label": viewer.pointName(point),
  });
}

function worstTable(page: Page): Child {
  const { viewer, store, report } = page;
  const { embedding } = store.state;
  const distortions = viewer.values(0, embedding);
  const points = [...viewer.byDistortion(embedding).subarray(0, MOST_WORST)].filter(
    (point) => distortions[point] > 0,
  );
  if (!points.length) return html("p", { class: "note" }, "No point was found to be distorted.");
  const name: Column = {
    title: "point",
    numeric: false,
    key: (row) => viewer.id(points[row]),
    cell: (row) => html("th", { scope: "row" }, pointButton(page, points[row])),
  };
  const identities = points.map((point) => viewer.identity(point));
  const texts = identities[0].map(
    ([title], i): Column => ({
      title,
      numeric: false,
      key: (row) => identities[row][i][1],
      cell: (row) => html("td", { class: "text" }, identities[row][i][1]),
    }),
  );
  const misplaced = viewer.errorNamed("misplaced");
  const errors = viewer.errors.concat(misplaced ?? []).map((coloring): Column => {
    const values = viewer.values(coloring, embedding);
    const isRamp = report.colorings[coloring].scale.kind === "ramp";
    const text = (point: number) =>
      isRamp && !Number.isNaN(values[point])
        ? values[point].toFixed(2)
        : viewer.valueText(coloring, embedding, point);
    return {
      title: coloringName(report.colorings[coloring]),
      numeric: true,
      descending: true,
      key: (row) => (Number.isNaN(values[points[row]]) ? null : values[points[row]]),
      cell: (row) => html("td", { class: "number" }, text(points[row])),
    };
  });
  const columns = [name, ...texts, ...errors];
  return sortableTable("The most distorted points", columns, points.length, { sortedBy: 1 + texts.length });
}

/** Images stand side by side, with the rest on hover. */
function pointList(page: Page, points: Iterable<number>, label: string, asImages: boolean): HTMLElement {
  const item = (point: number) => {
    const said = page.viewer.identity(point).map(([, value]) => value);
    const words = html("span", {}, said.filter(Boolean).join(" · "));
    const element = html("li", {}, pointButton(page, point), words);
    const facts = () => page.pointFacts(point, page.store.state.embedding);
    return asImages ? page.tooltip.attach(element, facts) : element;
  };
  const attributes = { class: asImages ? "point-list images" : "point-list", "aria-label": label };
  return html("ul", attributes, Array.from(points, item));
}

function chosenPoints(page: Page): Child {
  const { viewer, store, report } = page;
  const { selection, embedding } = store.state;
  const note = (text: string) => html("p", { class: "note" }, text);
  if (!selection.length) return note("Choose a point, in the table or in a picture, to read its neighbours.");
  const stride = Math.ceil(selection.length / MOST_LISTED);
  const listed = selection.filter((_, i) => i % stride === 0);
  const { near } = viewer.lit(embedding);
  const part = stride > 1 && `${formatCount(listed.length)} of the `;
  const neighbors =
    near &&
    neighborKey(near).map((key, i) => {
      const kind = NEIGHBOR_KINDS[i];
      const heading = html("h4", {}, key, html("span", { class: "note" }, NEIGHBOR_MEANINGS[kind]));
      return html("div", {}, heading, pointList(page, near[kind], `${kind} neighbours`, page.atlas !== null));
    });
  return [
    selection.length > 1 && html("h4", {}, part, `${plural(selection.length, "point")} selected`),
    pointList(page, listed, "Selected points", page.atlas !== null && selection.length > 1),
    neighbors &&
      html(
        "div",
        { class: report.shown.some((column) => "texts" in column) ? "neighbors wordy" : "neighbors" },
        neighbors,
      ),
    near && report.count < report.total && note("Neighbours outside this page's sample are not listed."),
  ];
}

export function pointsSection(page: Page): HTMLElement {
  const { store, report } = page;
  const [worst, chosen] = [html("div", { class: "worst" }), html("div", { class: "chosen-points" })];
  page.follow(worst, ["embedding"], worstTable);
  page.follow(chosen, ["embedding", "selection"], chosenPoints);
  store.watch(["selection"], ({ selection }) => chosen.classList.toggle("screen-only", !selection.length));
  return html(
    "div",
    { id: "points" },
    html("h3", { tabindex: -1 }, "The most distorted points"),
    report.embeddings.length > 1 && html("div", { class: "controls" }, page.embeddingMenu("Points of")),
    html("div", { class: "points" }, worst, chosen),
  );
}
