import { type Child, fill, html } from "../core/dom";

const GAP = 14;

export type Pointer = { clientX: number; clientY: number };

export function factList(facts: [string, Child][]): HTMLElement {
  return html(
    "dl",
    { class: "facts" },
    facts.map(([name, value]) => [html("dt", {}, name), html("dd", {}, value)]),
  );
}

export class Tooltip {
  readonly element = html("div", { class: "tooltip", role: "tooltip", hidden: true });
  /** Where the report's top was in the window when the tooltip was placed. */
  private placedAt = 0;

  /** Beside a point of the window, on whichever side has room. */
  show({ clientX, clientY }: Pointer, ...content: Child[]): void {
    const element = fill(this.element, content);
    element.hidden = false;
    const place = (at: number, size: number, room: number) =>
      Math.max(0, at + GAP + size < room ? at + GAP : at - GAP - size);
    // Placed within the report, because `position: fixed` fails inside a notebook's cells.
    const origin = (element.parentElement ?? element).getBoundingClientRect();
    const left = place(clientX, element.offsetWidth, origin.right) - origin.left;
    const top = place(clientY, element.offsetHeight, innerHeight) - origin.top;
    this.placedAt = origin.top;
    element.style.translate = `${left}px ${top}px`;
  }

  /** Whether it is shown, and the page has since scrolled other things under the pointer. */
  get isLeftBehind(): boolean {
    return !this.element.hidden && this.element.parentElement?.getBoundingClientRect().top !== this.placedAt;
  }

  hide(): void {
    this.element.hidden = true;
  }

  /** Show `content` under the mouse, or from a tap until the next touch. */
  attach<E extends HTMLElement | SVGElement>(target: E, content: (pointer: Pointer) => Child): E {
    const listen = (type: string, react: (event: PointerEvent) => void) =>
      target.addEventListener(type, react as EventListener);
    const show = (event: PointerEvent) => this.show(event, content(event));
    listen("pointermove", (event) => event.pointerType !== "touch" && show(event));
    listen("pointerleave", (event) => event.pointerType !== "touch" && this.hide());
    // A key's click has no place.
    listen("click", (event) => event.detail > 0 && show(event));
    return target;
  }
}
