// What is said of the selection, under the pictures in which it can be made.
import { type Child, html } from "../../core/dom";
import { plural } from "../../core/format";
import type { Page } from "../page";
import { neighborKey, outsideKey } from "../selection";
import type { Island } from "../types";
import { hasIslandsToMark } from "./marks";
import { selectedIsland } from "./portrait";
import { tiesText } from "./ties";

function onPoint({ viewer, store }: Page): Child {
  const { selection, embedding } = store.state;
  const [point] = selection;
  const near = viewer.neighbors(point, embedding);
  const facts = [...viewer.identity(point), ...viewer.placeFacts(point, embedding)];
  return [
    html(
      "p",
      {},
      html("strong", {}, viewer.pointName(point)),
      facts.map((fact) => ` · ${fact.join(": ")}`),
    ),
    near && html("p", { class: "legend" }, "Its neighbours:", neighborKey(near)),
  ];
}

function onRegion(page: Page, islands: Island[] | null): Child {
  const { viewer, store, report } = page;
  const { selection, embedding } = store.state;
  const byIsland = islands && viewer.errorNamed("island");
  const number = selectedIsland(page);
  const key = outsideKey(viewer, embedding);
  if (!islands || number === null) {
    const ties = tiesText(viewer, [byIsland, report.labels]);
    return html("p", {}, html("strong", {}, `${plural(selection.length, "point")}.`), ` ${ties} `, key);
  }
  const { answer, points, portrait, evidence } = islands[number];
  // "Island 0 is whole" would be read as "unbroken".
  const standing = answer === "whole" ? "is the main island" : `is ${answer}`;
  const what = plural(points, "point") + (portrait ? `, "${portrait.name}"` : "");
  return [
    html("p", {}, html("strong", {}, `Island ${number} ${standing}`), ` (${what}). ${evidence}`),
    html("p", { class: "note" }, tiesText(viewer, [byIsland]), " ", key),
  ];
}

/** The chosen embedding's, if they are marked. */
function markedIslands({ report, store }: Page): Island[] | null {
  const { judged } = report.readings[store.state.embedding];
  return judged && hasIslandsToMark(judged) ? judged.islands : null;
}

function onSelection(page: Page): Child {
  return page.store.state.selection.length === 1 ? onPoint(page) : onRegion(page, markedIslands(page));
}

/** For the first screen. */
export function readout(page: Page): Child {
  if (page.store.state.selection.length) return onSelection(page);
  const choose = markedIslands(page)
    ? "Choose an island to see what it is"
    : "Choose a point for its neighbours";
  const hint = `${choose}, or draw around points to see how they hang together with the rest.`;
  return html("p", { class: "note screen-only" }, hint);
}

/** The same for pictures further down, where it has to name the embedding that it speaks of. */
export function reply(page: Page): HTMLElement {
  const { store, report } = page;
  const element = html("div", { class: "reply screen-only" });
  page.follow(element, ["embedding", "selection"], () => {
    const { selection, embedding } = store.state;
    const hint = "Draw around points to see where their neighbours in the data are.";
    if (!selection.length) return html("p", { class: "note" }, hint);
    const name = html("span", { class: "subject" }, `In ${report.embeddings[embedding].name}:`);
    return [report.embeddings.length > 1 && name, onSelection(page)];
  });
  return element;
}
