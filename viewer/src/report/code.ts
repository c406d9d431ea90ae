// After `tune`: the code that makes the recommended picture, to be copied.
import { button, type Child, html } from "../core/dom";
import type { Calls } from "./types";

const CONFIRMATION_MS = 2000;

function copyButton(library: string, code: HTMLElement): HTMLElement {
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(code.textContent);
      element.textContent = "Copied";
    } catch {
      // A page served over plain HTTP has no clipboard, and a notebook's frame may be denied it.
      getSelection()?.selectAllChildren(code);
      element.textContent = "Selected: copy it now";
    }
    setTimeout(() => element.replaceChildren("Copy"), CONFIRMATION_MS);
  };
  const element = button("Copy", copy, {
    class: "screen-only",
    "aria-label": `Copy the code for ${library}`,
  });
  return element;
}

export function codeCard({ code }: Calls): HTMLElement {
  const blocks = Object.entries(code).map(([library, text]): Child => {
    const lines = text.split(/(?<=\n)/).map((line) => html("code", {}, line));
    const block = html("pre", {}, lines);
    return [html("header", {}, html("strong", {}, library), copyButton(library, block)), block];
  });
  return html(
    "li",
    { class: "card code" },
    html("span", { class: "eyebrow" }, "To make it again"),
    html("p", {}, "X is the data as it was scored."),
    blocks,
  );
}
