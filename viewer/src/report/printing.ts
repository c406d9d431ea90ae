// A browser tells a page that it will print, but gives it no turn after laying it out for the paper.
// So the report takes the paper's width itself, in `styles/paper.css`, and is drawn at that.
import { type Child, copy, html } from "../core/dom";
import type { Page } from "./page";

/** About 300 dots an inch. */
const PIXEL_RATIO = 3;

export function preparePrinting({ redraws, signal }: Page, root: HTMLElement): void {
  let undo: (() => void) | null = null;
  const begin = () => {
    if (undo) return;
    const scrolled = scrollY;
    const folded = [...root.querySelectorAll("details")].filter(({ open }) => !open);
    for (const details of folded) details.open = true;
    root.classList.add("paper");
    redraws.drawNow(root, PIXEL_RATIO);
    const standIns = [
      ...[...root.querySelectorAll<HTMLElement>(".scroller")].flatMap(splitTable),
      // A WebGL canvas may be printed blank.
      ...[...root.querySelectorAll<HTMLElement>(".scene")].map((scene) => standIn(scene, copy(scene))),
    ];
    undo = () => {
      for (const element of standIns) element.remove();
      for (const details of folded) details.open = false;
      root.classList.remove("paper");
      redraws.drawNow(root);
      scrollTo(scrollX, scrolled);
    };
  };
  const end = () => {
    undo?.();
    undo = null;
  };
  addEventListener("beforeprint", begin, { signal });
  addEventListener("afterprint", end, { signal });
}

/** Print `content` in place of `original`. */
function standIn(original: HTMLElement, content: Child): HTMLElement {
  const element = html("div", { class: "stand-in" }, content);
  original.before(element);
  return element;
}

/** A stand-in for a table that is too wide: its parts, each with the first column. */
function splitTable(scroller: HTMLElement): HTMLElement[] {
  const table = scroller.querySelector("table") as HTMLTableElement;
  if (table.offsetWidth <= scroller.clientWidth) return [];
  const widths = Array.from(table.rows[0].cells, ({ offsetWidth }) => offsetWidth);
  const parts: number[][] = [];
  let room = 0;
  for (let column = 1; column < widths.length; column++) {
    if (widths[column] > room) {
      parts.push([0]);
      room = scroller.clientWidth - widths[0];
    }
    parts.at(-1)?.push(column);
    room -= widths[column];
  }
  const tables = parts.map((columns) => {
    const part = copy(table);
    for (const { cells } of part.rows) {
      for (const cell of [...cells].filter((_, column) => !columns.includes(column))) cell.remove();
    }
    return part;
  });
  return [standIn(scroller, tables)];
}
