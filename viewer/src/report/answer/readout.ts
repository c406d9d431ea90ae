// What the first screen says of the selection.
import { type Child, html } from "../../core/dom";
import { plural } from "../../core/format";
import type { Page } from "../page";
import { neighborKey } from "../selection";
import type { IslandMarks } from "./marks";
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

/** `marks` are null unless the picture's islands are marked. */
export function readout(page: Page, marks: IslandMarks | null): Child {
  const { selection } = page.store.state;
  if (!selection.length) {
    const choose = marks ? "Choose an island to see what it is" : "Choose a point for its neighbours";
    const hint = `${choose}, or draw around points to see how they hang together with the rest.`;
    return html("p", { class: "note screen-only" }, hint);
  }
  if (selection.length === 1) return onPoint(page);
  const number = marks && selectedIsland(page);
  if (!marks || number === null) {
    const ties = tiesText(page.viewer, [marks?.byIsland ?? null, page.report.labels]);
    return html("p", {}, html("strong", {}, `${plural(selection.length, "point")}.`), ` ${ties}`);
  }
  const { answer, points, portrait, evidence } = marks.judged.islands[number];
  const what = plural(points, "point") + (portrait ? `, "${portrait.name}"` : "");
  return [
    html("p", {}, html("strong", {}, `Island ${number} is ${answer}`), ` (${what}). ${evidence}`),
    html("p", { class: "note" }, tiesText(page.viewer, [marks.byIsland])),
  ];
}
