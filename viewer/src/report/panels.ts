// The figures of the side-by-side grid: a view with its caption.
import { type Child, fill, html, menu, toggle } from "../core/dom";
import { coloringName, formatNumber, plural, words } from "../core/format";
import { colorKey } from "../core/legend";
import type { Page } from "./page";
import { type Sheet, saveButton } from "./saving";
import { scoreText } from "./score-text";
import { meanOver, neighborKey } from "./selection";
import { AXIS_PAIRS, axesText, columnPlane, embeddingPlane } from "./views/plane";
import { View } from "./views/view";

export interface Panel {
  element: HTMLElement;
  view: View;
}

/** What goes with a saved picture of `embedding`. */
export function colorSheet(
  { viewer, store, report }: Page,
  embedding: number,
  coloring = store.state.coloring,
): Pick<Sheet, "details" | "legend"> {
  const { selection } = store.state;
  const { near } = viewer.lit(embedding);
  const selected =
    selection.length === 1 ? viewer.pointName(selection[0]) : plural(selection.length, "point");
  return {
    details: [
      report.count < report.total && `a sample of ${plural(report.count, "point")}`,
      `coloured by ${coloringName(report.colorings[coloring])}`,
      selection.length > 0 && `${selected} selected`,
    ],
    legend: () => [colorKey(viewer, coloring), near && neighborKey(near)],
  };
}

export function pictureSheet({ page, subject, element }: View, ...remarks: (string | false)[]): Sheet {
  const { details, legend } = colorSheet(page, subject.embedding, subject.coloring);
  return { title: subject.name, details: [...remarks, ...details], body: element, legend };
}

/** `remarks` are what a saved picture must say of its axes. */
function panel(view: View, heading: Child, footer: Child, remarks: () => (string | false)[]): Panel {
  const {
    page,
    subject: { name },
  } = view;
  const resize = (large: boolean) => {
    element.classList.toggle("large", large);
    // Not when the address does it.
    if (!enlarge.matches(":focus, :hover")) return;
    page.store.set({ embedding: view.subject.embedding });
    element.scrollIntoView({ block: "nearest" });
  };
  const enlarge = toggle("Enlarge", false, resize, { class: "quiet", "aria-label": `Enlarge ${name}` });
  const save = saveButton(page, name, () => pictureSheet(view, ...remarks()));
  page.address.keepToggle(`large.${name}`, enlarge);
  view.keepInAddress(name);
  const element = html(
    "figure",
    { class: "panel", "data-name": name },
    html("figcaption", {}, html("strong", { title: name }, name), heading, save, enlarge),
    view.element,
    html("div", { class: "footer" }, footer),
  );
  return { element, view };
}

export function embeddingPanel(page: Page, embedding: number): Panel {
  const { name, dims } = page.report.embeddings[embedding];
  const subject = (pair: number) => ({
    name,
    embedding,
    plane: () => embeddingPlane(page.viewer, embedding, pair),
  });
  const view = new View(page, subject(0));
  const pairs = AXIS_PAIRS.map((_, pair) => axesText(pair, dims));
  const axes = dims > 2 && menu(`Axes of ${name}`, pairs, (pair) => view.show(subject(pair))).select;
  if (axes) page.address.keepMenu(`axes.${name}`, axes);
  const wins = page.report.verdict.filter(
    ({ best }) => page.report.embeddings.length > 1 && best.includes(name),
  );
  const badges = wins.map(({ purpose }) =>
    html("span", { class: "badge", title: `Best, or tied for best, for ${words(purpose)}` }, words(purpose)),
  );
  const summary = html("span", { class: "summary" });
  const summarize = page.redraws.add(view.element, () => {
    summary.title = summaryText(page, embedding);
    fill(summary, summary.title);
  });
  page.store.watch(["selection", "coloring"], summarize);
  const spread = dims === 1 && "one axis, spread upwards";
  const footer = [summary, axes, spread && html("span", {}, spread)];
  const remarks = () => [axes && pairs[axes.selectedIndex], spread];
  return panel(view, html("span", { class: "badges" }, badges), footer, remarks);
}

function summaryText({ viewer, store, report }: Page, embedding: number): string {
  const { selection, coloring } = store.state;
  const near = selection.length === 1 && viewer.neighbors(selection[0], embedding);
  if (near) return `keeps ${near.keptCount} of this point's ${near.k} neighbours`;
  // A sampled page favours the worst points, so its mean is not the embedding's.
  if (!selection.length && report.count < report.total) return "";
  const { group, scale } = report.colorings[coloring];
  const shown = group === "errors" && scale.kind === "ramp" ? coloring : 0;
  const mean = scoreText(meanOver(viewer.values(shown, embedding), selection));
  return `${selection.length ? "selection: " : ""}mean ${coloringName(report.colorings[shown])} ${mean}`;
}

/** Two of the user's columns as a picture, such as longitude and latitude. */
export function spacePanel(page: Page, candidates: number[]): Panel {
  const { report, viewer, store } = page;
  const chosen = [...(report.space ?? candidates.slice(0, 2))];
  const names = candidates.map((coloring) => report.colorings[coloring].label);
  const ranges = html("span");
  let plane: ReturnType<typeof columnPlane> | null = null;
  const currentPlane = () => {
    plane ??= columnPlane(chosen.map((coloring) => viewer.values(coloring, 0)));
    const { extent, equal, box } = plane;
    const [x, y] = chosen.map((coloring) => report.colorings[coloring].label);
    const range = (low: number, high: number) => `${formatNumber(low)} to ${formatNumber(high)}`;
    const text = `${x} ${range(extent.left, extent.right)}, ${y} ${range(extent.bottom, extent.top)}`;
    ranges.textContent = equal ? text : `${text}, each on its own scale`;
    element.classList.toggle("wide", box.right > 1.5 * box.top);
    return plane;
  };
  const subject = () => ({ name: "Physical space", embedding: store.state.embedding, plane: currentPlane });
  const view = new View(page, subject());
  store.watch(["embedding"], () => view.show(subject()));
  const axes = ["Across", "Up"].map((label, axis) => {
    const { select, element } = menu(label, names, (index) => {
      chosen[axis] = candidates[index];
      plane = null;
      view.redraw();
    });
    select.value = String(candidates.indexOf(chosen[axis]));
    page.address.keepMenu(label.toLowerCase(), select);
    return element;
  });
  const remarks = () => [ranges.textContent, `errors of ${report.embeddings[store.state.embedding].name}`];
  const { element } = panel(view, null, [axes, page.embeddingMenu("Errors of"), ranges], remarks);
  return { element, view };
}
