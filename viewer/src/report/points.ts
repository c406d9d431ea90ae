// The points by name: the most distorted ones, and those that are selected or are its neighbours.
import { breakable, button, type Child, html } from "../core/dom";
import { coloringName, formatCount, plural } from "../core/format";
import { NEIGHBOR_KINDS } from "../core/neighbors";
import type { Page } from "./page";
import { NEIGHBOR_MEANINGS, neighborKey } from "./selection";
import { type Column, sortableTable } from "./table";

const [MOST_WORST, MOST_LISTED] = [20, 100];

/** A point's picture and name, which select it. */
function pointButton({ viewer, store, atlas }: Page, point: number): HTMLElement {
  const content = [atlas?.picture(point), html("span", {}, breakable(viewer.pointName(point)))];
  return button(content, () => store.select([point]), {
    class: "link point",
    "aria-label": viewer.pointName(point),
  });
}

/** The label and the columns that the user asked to see. `points` gives each row's point. */
function identityColumns({ viewer, report }: Page, points: Uint32Array): Column[] {
  return viewer.identity(points[0]).map(([title], i): Column => {
    const text = (row: number) => viewer.identity(points[row])[i][1];
    const amounts = report.colorings.findIndex(
      ({ label, group, scale }) => label === title && group === "columns" && scale.kind === "ramp",
    );
    if (amounts >= 0) return numberColumn(title, viewer.values(amounts, 0), points, text);
    const cell = (row: number) =>
      html("td", {}, html("span", { class: "text", title: text(row) }, text(row)));
    return { title, numeric: false, key: text, cell };
  });
}

function numberColumn(
  title: string,
  values: ArrayLike<number>,
  points: Uint32Array,
  text: (row: number) => string,
): Column {
  return {
    title,
    numeric: true,
    descending: true,
    key: (row) => (Number.isNaN(values[points[row]]) ? null : values[points[row]]),
    cell: (row) => html("td", { class: "number" }, text(row)),
  };
}

function worstTable(page: Page): Child {
  const { viewer, store, report } = page;
  const { embedding } = store.state;
  const points = viewer.byDistortion(embedding);
  if (!(viewer.values(0, embedding)[points[0]] > 0)) {
    return html("p", { class: "note" }, "No point was found to be distorted.");
  }
  const name: Column = {
    title: "point",
    numeric: false,
    key: (row) => viewer.id(points[row]),
    cell: (row) => html("th", { scope: "row" }, pointButton(page, points[row])),
  };
  const identities = identityColumns(page, points);
  const errors = viewer.errors.concat(viewer.errorNamed("misplaced") ?? []).map((coloring) => {
    const values = viewer.values(coloring, embedding);
    const isRamp = report.colorings[coloring].scale.kind === "ramp";
    const text = (row: number) =>
      isRamp && !Number.isNaN(values[points[row]])
        ? values[points[row]].toFixed(2)
        : viewer.valueText(coloring, embedding, points[row]);
    return numberColumn(coloringName(report.colorings[coloring]), values, points, text);
  });
  const options = { sortedBy: 1 + identities.length, most: MOST_WORST };
  return sortableTable("The most distorted points", [name, ...identities, ...errors], points.length, options);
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
  const room = Math.min(MOST_LISTED, selection.length);
  const listed = Array.from({ length: room }, (_, i) => selection[Math.floor((i * selection.length) / room)]);
  const { near } = viewer.lit(embedding);
  const part = room < selection.length && `${room} of them are listed here. Export ids gives all.`;
  const neighbors =
    near &&
    neighborKey(near).map((key, i) => {
      const kind = NEIGHBOR_KINDS[i];
      const heading = html("h4", {}, key, html("span", { class: "note" }, NEIGHBOR_MEANINGS[kind]));
      return html("div", {}, heading, pointList(page, near[kind], `${kind} neighbours`, page.atlas !== null));
    });
  return [
    selection.length > 1 &&
      html(
        "h4",
        {},
        `${plural(selection.length, "point")} selected`,
        part && html("span", { class: "note" }, part),
      ),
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
    report.count > MOST_WORST &&
      html(
        "p",
        { class: "note screen-only" },
        `Choose a heading for the first ${MOST_WORST} of all ${formatCount(report.count)} points by that column.`,
      ),
    report.embeddings.length > 1 && html("div", { class: "controls" }, page.embeddingMenu("Points of")),
    html("div", { class: "points" }, worst, chosen),
  );
}
