// Moving about the report: the buttons at its top, and the place that a link opens at.
import { button, html } from "../core/dom";
import { goTo, type Page, reveal } from "./page";

const PLACES = {
  scores: "Scores",
  pictures: "Pictures",
  scene: "3D and VR",
  points: "Points",
  islands: "Islands",
  diagnostics: "Diagnostics",
  groups: "Groups",
  provenance: "Provenance",
};

/** Buttons, not links: in a notebook a link would change the notebook's own address. */
export function navigation(root: HTMLElement): HTMLElement {
  const links = Object.entries(PLACES).map(([id, label]) => {
    const target = root.querySelector(`#${id}`);
    return target && button(label, () => goTo(target));
  });
  return html("header", {}, html("span", { class: "brand" }, "veridim"), html("nav", {}, links));
}

/**
 * Keep in the address what is in the middle of the window. It goes by name, not by pixels, since the link
 * may be opened in a window of another size.
 */
export function keepPlace({ address, redraws, signal }: Page, root: HTMLElement): void {
  const selector = [...Object.keys(PLACES).map((id) => `#${id}`), "section:not(#verdict) figure"].join();
  const parts = [...root.querySelectorAll<HTMLElement>(selector)];
  const nameOf = (part: HTMLElement) => part.id || `figure.${part.dataset.name}`;
  const read = () => {
    const crossed = parts.filter((part) => {
      const { top, bottom } = part.getBoundingClientRect();
      return top <= innerHeight / 2 && bottom > innerHeight / 2;
    });
    // Of a row of pictures it is the one in use; and otherwise the innermost part.
    const part = crossed.find((each) => !each.id && each.matches(":focus-within")) ?? crossed.at(-1);
    return part && scrollY > 0 ? nameOf(part) : "";
  };
  const write = (name: string) => {
    const part = parts.find((each) => nameOf(each) === name);
    if (!part) return;
    // What lies above it has its height only once it is drawn.
    redraws.drawNow(root);
    reveal(part);
  };
  address.keep("at", read, write);
  addEventListener("scroll", address.update, { signal, passive: true });
}
