import { type Child, html } from "../core/dom";
import { legend } from "../core/legend";
import { reply } from "./answer/readout";
import { density } from "./charts/density";
import { diagram } from "./charts/diagram";
import { type Chart, captioned, chartFigure } from "./charts/frame";
import { coranking, shepard } from "./charts/heatmaps";
import { curves, sweep } from "./charts/lines";
import { stability } from "./charts/stability";
import { groupTable } from "./groups";
import { type Page, section } from "./page";
import { pictureSheet } from "./panels";
import type { Diagnostics } from "./types";
import { embeddingPlane } from "./views/plane";
import { View } from "./views/view";

const CHARTS: [keyof Diagnostics, (page: Page) => Chart][] = [
  ["coranking", coranking],
  ["curve", curves],
  ["shepard", shepard],
  ["diagram", diagram],
  ["density", density],
];

/** The chosen embedding again, so that what is selected in a chart can be seen without scrolling. */
function companion(page: Page): HTMLElement {
  const subject = () => {
    const { embedding } = page.store.state;
    const { name } = page.report.embeddings[embedding];
    return { name, embedding, plane: () => embeddingPlane(page.viewer, embedding) };
  };
  const view = new View(page, subject());
  page.store.watch(["embedding"], () => view.show(subject()));
  view.keepInAddress("diagnostics");
  const guide = "The chosen embedding, with what you select in these charts.";
  const content = [view.element, legend(page.viewer), reply(page)];
  return captioned(page, "The picture", guide, () => pictureSheet(view, [view.subject.name]), content);
}

function group(control: Child, figures: HTMLElement[]): Child {
  return [html("div", { class: "controls" }, control), html("div", { class: "charts" }, figures)];
}

export function diagnosticsSection(page: Page): HTMLElement | null {
  const { diagnostics, sweeps, groups } = page.report;
  const available = CHARTS.filter(([topic]) => diagnostics.some((each) => each[topic]));
  const figures = available.map(([, chart]) => chartFigure(page, chart(page)));
  const trials = [
    ...sweeps.map((each) => sweep(page, each)),
    ...page.report.stability.map((trial) => stability(page, trial)),
  ].map((chart) => chartFigure(page, chart));
  if (!figures.length && !trials.length && !groups) return null;
  return section(
    "diagnostics",
    "Diagnostics",
    "What lies behind the scores.",
    figures.length > 0 && group(page.embeddingMenu("Embedding"), [...figures, companion(page)]),
    trials.length > 0 && [html("h3", {}, "Settings and stability"), group(page.measureMenu(), trials)],
    groups && groupTable(page, groups),
  );
}
