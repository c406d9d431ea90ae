import { fill, html, toggle } from "../core/dom";
import { coloringName } from "../core/format";
import { legend } from "../core/legend";
import { reply } from "./answer/readout";
import { type Page, section } from "./page";
import { embeddingPanel, type Panel, spacePanel } from "./panels";
import { pointsSection } from "./points";
import { sceneSection } from "./scene";
import { searchBox } from "./search";
import { selectionBar } from "./selection";
import { HELP } from "./views/gestures";
import { TOUCH_HELP } from "./views/touch";
import type { View } from "./views/view";

/** Rows as full as can be. */
function columnCount(cells: number): number {
  if (cells <= 4) return cells;
  return cells <= 6 || cells === 9 ? 3 : cells <= 16 ? 4 : 5;
}

function thumbnailToggle({ store, address }: Page): HTMLElement {
  const element = toggle("Images", true, (thumbnails) => store.set({ thumbnails }));
  store.watch(["thumbnails"], ({ thumbnails }) => element.setAttribute("aria-pressed", String(thumbnails)));
  address.keepToggle("images", element);
  return element;
}

function panToggle(panels: Panel[]): HTMLElement {
  return toggle("Pan and zoom", false, (on) => {
    for (const { view } of panels) {
      view.tool = on ? "pan" : "lasso";
      view.surface.classList.toggle("panning", on);
    }
  });
}

/** The embeddings side by side, under the controls that they share. */
export function explorer(page: Page): { element: HTMLElement; views: View[] } {
  const { report, viewer, store } = page;
  const panels = report.embeddings.map((_, embedding) => embeddingPanel(page, embedding));
  const grid = html("div", { class: "panels" });
  const numeric = [...report.colorings.keys()].filter(
    (i) => report.colorings[i].group === "columns" && report.colorings[i].scale.kind === "ramp",
  );
  const space = numeric.length >= 2 && spacePanel(page, numeric);
  const arrange = (withSpace: boolean) => {
    if (space) space.element.hidden = !withSpace;
    const columns = columnCount(report.embeddings.length + (withSpace ? 2 : 0));
    grid.style.setProperty("--columns", String(columns));
  };
  if (space) panels.unshift(space);
  grid.append(...panels.map(({ element }) => element));
  arrange(report.space !== null);

  const spaceToggle = space && toggle("Physical space", report.space !== null, arrange);
  if (spaceToggle) page.address.keepToggle("space", spaceToggle);
  const points = pointsSection(page);
  const meaning = html("span", { class: "meaning" });
  store.watch(["coloring"], ({ coloring }) => fill(meaning, report.colorings[coloring].summary));
  const toolbar = html(
    "div",
    { class: "toolbar" },
    html(
      "div",
      { class: "controls" },
      page.linkedMenu("Colour by", "coloring", report.colorings.map(coloringName)),
      html(
        "span",
        { class: "actions" },
        report.thumbnails && thumbnailToggle(page),
        spaceToggle,
        panToggle(panels),
      ),
      searchBox(viewer),
    ),
    html("div", { class: "controls" }, legend(viewer), meaning),
    selectionBar(page, points),
  );
  const element = section(
    "pictures",
    `Where ${report.embeddings.length > 1 ? "each" : "the"} picture misleads`,
    [
      report.embeddings.length > 1 && "All pictures share one colour scale and one selection. ",
      report.repeated && "Of repeated runs, the first is shown.",
    ],
    toolbar,
    html("div", {}, grid, reply(page)),
    html(
      "p",
      { class: "note screen-only", id: "view-help" },
      matchMedia("(hover: none)").matches ? TOUCH_HELP : HELP,
    ),
    report.embeddings.some(({ dims }) => dims > 2) && sceneSection(page),
    points,
  );
  return { element, views: panels.map(({ view }) => view) };
}
