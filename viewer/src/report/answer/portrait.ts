// What the selected island is: why it may be an artefact, what sets it apart, and its typical points.
import { button, type Child, fill, html } from "../../core/dom";
import type { Page } from "../page";
import { factList } from "../tooltip";

/** The island whose points, and no others, are selected. */
export function selectedIsland({ viewer, store }: Page): number | null {
  const { selection, embedding } = store.state;
  const byIsland = viewer.errorNamed("island");
  if (byIsland === null || selection.length < 2) return null;
  const islands = viewer.values(byIsland, embedding);
  const island = islands[selection[0]];
  const isWhole =
    selection.every((point) => islands[point] === island) &&
    viewer.members(byIsland, embedding, island).length === selection.length;
  return isWhole ? island : null;
}

/** A thumbnail if there is one; or else a shown text, which says more than an id. */
function example({ viewer, store, atlas, report }: Page, point: number): HTMLElement {
  const text = report.shown.flatMap((column) => ("texts" in column ? column.texts[point] : []))[0];
  const name = viewer.pointName(point);
  return button(atlas?.picture(point) ?? (text || name), () => store.select([point]), {
    class: "link",
    title: name,
  });
}

function portrait(page: Page): Child {
  const number = selectedIsland(page);
  const island = page.report.readings[page.store.state.embedding].judged?.islands[number ?? -1];
  if (!island?.portrait) return null;
  const { name, suspicion, remark, traits, examples, key } = island.portrait;
  const lines = traits.map(([heading, items]): [string, Child] => [
    heading,
    items.map((item, i) => [html("span", {}, i < items.length - 1 ? `${item},` : item), " "]),
  ]);
  const typical: [string, Child] = [
    "Typical",
    html(
      "div",
      { class: "examples" },
      examples.map((point) => example(page, point)),
    ),
  ];
  return [
    html("span", { class: "eyebrow" }, `Island ${number}`),
    html("strong", {}, name),
    suspicion && html("p", { class: "caution" }, suspicion),
    remark && html("p", {}, remark),
    factList(examples.length ? [...lines, typical] : lines),
    key && html("p", { class: "note" }, key),
  ];
}

/** It is empty unless an island is selected. */
export function portraitCard(page: Page): HTMLElement {
  const card = html("div", { class: "portrait", "aria-live": "polite" });
  const redraw = () => fill(card, portrait(page));
  page.store.watch(["embedding", "selection"], redraw);
  page.viewer.atlas().then(redraw);
  return card;
}
