import { button, type Child, download, fill, html } from "../core/dom";
import { formatCount, plural } from "../core/format";
import { NEIGHBOR_COLORS, NEIGHBOR_KINDS, type Neighborhood } from "../core/neighbors";
import { outsideNeighbors } from "../core/reach";
import type { Viewer } from "../core/viewer";
import { goTo, type Page } from "./page";

export const NEIGHBOR_MEANINGS = {
  kept: "Near in the data and in the picture",
  missing: "Near in the data, but not in the picture",
  false: "Near in the picture, but not in the data",
};

/** The mean over `points`, or over all if there are none, leaving out NaN. */
export function meanOver(values: ArrayLike<number>, points: Uint32Array): number | null {
  let [sum, count] = [0, 0];
  for (let i = 0; i < (points.length || values.length); i++) {
    const value = values[points.length ? points[i] : i];
    if (Number.isNaN(value)) continue;
    sum += value;
    count++;
  }
  return count ? sum / count : null;
}

/** An apostrophe keeps a spreadsheet from running text as a formula. */
function csvCell(text: string): string {
  const safe = /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(text) && !Number.isFinite(Number(text)) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

function exportIds(viewer: Viewer): void {
  const rows = Array.from(viewer.store.state.selection, (i) => `${csvCell(viewer.id(i))},${viewer.row(i)}\n`);
  // The byte order mark is how Excel knows UTF-8.
  download(new Blob(["\ufeffid,row\n", rows.join("")], { type: "text/csv" }), "selection.csv");
}

function commonestLabels(viewer: Viewer): string[] {
  const { labels, colorings } = viewer.payload;
  if (labels === null || colorings[labels].scale.kind !== "classes") return [];
  const counts = new Map<string, number>();
  for (const point of viewer.store.state.selection) {
    const name = viewer.valueText(labels, 0, point);
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const ranked = [...counts].sort((a, b) => b[1] - a[1]);
  const named = ranked.slice(0, 3).map(([name, count]) => `${name}: ${formatCount(count)}`);
  return ranked.length > 3 ? [...named, `and ${ranked.length - 3} more`] : named;
}

/** For each kind of neighbour, its line and how many there are. */
export function neighborKey({ keptCount, k }: Neighborhood): HTMLElement[] {
  return NEIGHBOR_KINDS.map((kind) =>
    html(
      "span",
      { class: "entry", title: NEIGHBOR_MEANINGS[kind] },
      html("span", { class: `stroke ${kind}`, style: `color:${NEIGHBOR_COLORS[kind]}` }),
      `${kind === "kept" ? keptCount : k - keptCount} ${kind}`,
    ),
  );
}

/** The sign of the selection's neighbours that are not selected, and how many they are. */
export function outsideKey(viewer: Viewer, embedding: number): Child {
  const { length } = outsideNeighbors(viewer, embedding);
  const text = `${plural(length, "neighbour")} outside the selection`;
  return length > 0 && html("span", { class: "entry" }, html("span", { class: "swatch hollow" }), text);
}

function describe({ viewer, store, report }: Page): Child {
  const { selection, embedding } = store.state;
  const detail = (text: string) => html("span", { class: "detail" }, text);
  if (!selection.length) return detail("Nothing is selected.");
  if (selection.length > 1) {
    return [
      html("strong", {}, `${plural(selection.length, "point")} selected`),
      commonestLabels(viewer).map(detail),
    ];
  }
  const [point] = selection;
  const near = viewer.neighbors(point, embedding);
  return [
    html("strong", {}, viewer.pointName(point)),
    near && [detail(`Neighbours in ${report.embeddings[embedding].name}:`), neighborKey(near)],
    report.labels !== null && detail(viewer.valueText(report.labels, embedding, point)),
  ];
}

/**
 * What is selected, and what can be done with it. The bar has a place of its own above the pictures, so that
 * it neither covers nor moves them, and follows the window when that place is out of sight.
 */
export function selectionBar(page: Page, list: HTMLElement): HTMLElement {
  const { store, viewer, zooms } = page;
  const waysBack: (() => void)[][] = [];
  const zoom = () => {
    waysBack.push(zooms.map((each) => each()));
    back.hidden = false;
  };
  const back = button(
    "Zoom back",
    () => {
      for (const undo of waysBack.pop() ?? []) undo();
      back.hidden = !waysBack.length;
    },
    { hidden: true },
  );
  const actions = [
    button("Zoom to it", zoom),
    button("List", () => goTo(list)),
    button("Export ids", () => exportIds(viewer)),
    button("Clear", () => store.select([])),
  ];
  const description = html("div", { class: "controls", role: "status" });
  const bar = html(
    "aside",
    { class: "selection", "aria-label": "Selection" },
    description,
    html("div", { class: "actions" }, back, actions),
  );
  store.watch(["selection", "embedding"], ({ selection }) => {
    bar.classList.toggle("active", selection.length > 0);
    for (const action of actions) action.hidden = !selection.length;
    fill(description, describe(page));
  });
  const place = html("div", { class: "selection-place" }, bar);
  // An IntersectionObserver would miss a jump from above the window to below it, and the other way.
  const follow = () => bar.classList.toggle("adrift", place.getBoundingClientRect().top < 0);
  for (const type of ["scroll", "resize"]) {
    addEventListener(type, follow, { signal: page.signal, capture: true, passive: true });
  }
  return place;
}
