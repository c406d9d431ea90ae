// The figures of the side-by-side grid: a view with its caption.
import { type Child, fill, html, menu, toggle } from "../core/dom";
import { coloringName, formatRange, plural, words } from "../core/format";
import { colorKey } from "../core/legend";
import type { Page } from "./page";
import { hasRivals } from "./rivals";
import { type Sheet, saveButton } from "./saving";
import { scoreText } from "./score-text";
import { meanOver, neighborKey, outsideKey } from "./selection";
import type { Camera } from "./views/camera";
import { AXIS_PAIRS, axesText, type ColumnPlane, columnPlane, embeddingPlane } from "./views/plane";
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
): Pick<Sheet, "variant" | "details" | "legend"> {
  const { selection } = store.state;
  const { near } = viewer.lit(embedding);
  const selected =
    selection.length === 1 ? viewer.pointName(selection[0]) : plural(selection.length, "point");
  return {
    variant: [coloringName(report.colorings[coloring])],
    details: [
      report.count < report.total && `a sample of ${plural(report.count, "point")}`,
      `coloured by ${coloringName(report.colorings[coloring])}`,
      selection.length > 0 && `${selected} selected`,
    ],
    legend: () => [colorKey(viewer, coloring), near && neighborKey(near)],
  };
}

/** `named` is added to the file's name, and `remarks` to the line under the title. */
export function pictureSheet(
  { page, subject, element }: View,
  named: Sheet["variant"],
  remarks: Sheet["details"] = [],
): Sheet {
  const { variant, details, legend } = colorSheet(page, subject.embedding, subject.coloring);
  return {
    title: subject.name,
    variant: [...named, ...variant],
    details: [...remarks, ...details],
    body: element,
    legend: () => [legend(), outsideKey(page.viewer, subject.embedding)],
  };
}

function panel(view: View, heading: Child, footer: Child, sheet: () => Sheet): Panel {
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
  const save = saveButton(page, name, sheet);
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
    ({ best }) => hasRivals(page.report, embedding) && best.includes(name),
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
  const sheet = () => {
    const pair = axes && pairs[axes.selectedIndex];
    return pictureSheet(view, [pair], [pair, spread]);
  };
  return panel(view, html("span", { class: "badges" }, badges), footer, sheet);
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
  const ranges = html("span", { class: "ranges" });
  const columnName = (axis: number) => report.colorings[chosen[axis]].label;
  let plane: ColumnPlane | null = null;
  const currentPlane = () => {
    plane ??= columnPlane(chosen.map((coloring) => viewer.values(coloring, 0)));
    element.classList.toggle("wide", plane.box.right > 1.5 * plane.box.top);
    return plane;
  };
  const stateRanges = ({ shown }: Camera) => {
    const { box, equal, valueAt } = currentPlane();
    const range = (axis: number, from: keyof typeof box, to: keyof typeof box) => {
      // The blank margin around the data is left out, unless it is all that is in the frame.
      const filled = [Math.max(shown[from], box[from]), Math.min(shown[to], box[to])];
      const [low, high] = filled[0] <= filled[1] ? filled : [shown[from], shown[to]];
      return `${columnName(axis)} ${formatRange(valueAt(axis, low), valueAt(axis, high))}`;
    };
    const text = `${range(0, "left", "right")}, ${range(1, "bottom", "top")}`;
    ranges.textContent = equal ? text : `${text}, each on its own scale`;
  };
  const subject = () => ({
    name: "Physical space",
    embedding: store.state.embedding,
    plane: currentPlane,
    facts: (point: number) => chosen.map((coloring) => viewer.fact(coloring, 0, point)),
    drawn: stateRanges,
  });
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
  const sheet = () => {
    const { name } = report.embeddings[store.state.embedding];
    return pictureSheet(
      view,
      [columnName(0), columnName(1), name],
      [ranges.textContent, `errors of ${name}`],
    );
  };
  const { element } = panel(view, null, [axes, page.embeddingMenu("Errors of"), ranges], sheet);
  return { element, view };
}
