// Strings become text nodes or attribute values, never markup.
export type Child = Node | string | null | undefined | false | Child[];
type Attributes = Record<string, string | number | boolean | null | undefined>;

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(assign(document.createElement(tag), attributes), children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return fill(assign(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), children);
}

function assign<E extends Element>(element: E, attributes: Attributes): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

function flatten(child: Child): (Node | string)[] {
  return Array.isArray(child) ? child.flatMap(flatten) : child ? [child] : [];
}

/** Replace what `element` holds. If that removes the focus, `element` takes it, so that keys still work. */
export function fill<E extends Element>(element: E, ...children: Child[]): E {
  const holdsFocus = () => element.isConnected && element.matches(":focus-within");
  const heldFocus = holdsFocus();
  element.replaceChildren(...flatten(children));
  if (heldFocus && !holdsFocus() && element instanceof HTMLElement) {
    element.tabIndex = -1;
    element.focus({ preventScroll: true });
  }
  return element;
}

/** The parts of a name such as "X_umap" or "umap:k=5:min_dist=0.5". */
export function nameParts(name: string): string[] {
  return name.split(/(?<=[:_/=])(?=\S)/);
}

/** A name that may wrap between its parts, which spares it from being broken within one. */
export function breakable(name: string): Child {
  return nameParts(name).map((part, i) => [i > 0 && html("wbr"), part]);
}

export function button(label: Child, act: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const element = html("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", act);
  return element;
}

/** A button that stays down. */
export function toggle(
  label: string,
  pressed: boolean,
  change: (pressed: boolean) => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  const flip = () => {
    element.ariaPressed = String(element.ariaPressed !== "true");
    change(element.ariaPressed === "true");
  };
  const element = button(label, flip, { "aria-pressed": String(pressed), ...attributes });
  return element;
}

/** A labelled drop-down list whose values are the positions of `options`. */
export function menu(label: string, options: string[], choose: (index: number) => void) {
  const select = html(
    "select",
    { "aria-label": label },
    options.map((option, value) => html("option", { value }, option)),
  );
  select.addEventListener("change", () => choose(Number(select.value)));
  return { select, element: html("label", { class: "control" }, html("span", {}, label), select) };
}

/** A deep copy whose canvases show what the original's do. */
export function copy<E extends Element>(original: E): E {
  const made = original.cloneNode(true) as E;
  const sources = original.querySelectorAll("canvas");
  for (const [i, canvas] of made.querySelectorAll("canvas").entries()) {
    canvas.getContext("2d")?.drawImage(sources[i], 0, 0);
  }
  return made;
}

/** Where a pointer is, from the top left corner of `element`. */
export function offsetIn(
  element: Element,
  { clientX, clientY }: { clientX: number; clientY: number },
): [x: number, y: number] {
  const { left, top } = element.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

export function download(contents: Blob, name: string): void {
  const href = URL.createObjectURL(contents);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Style the page, or the notebook output, that `attached` is part of. */
export function addStyle(attached: Element, css: string): void {
  const root = attached.getRootNode();
  (root instanceof ShadowRoot ? root : document.head).append(html("style", {}, css));
}

/** All that `addStyle` has added around `attached`. */
export function styleText(attached: Element): string {
  const styles = (attached.getRootNode() as ParentNode).querySelectorAll("style");
  return Array.from(styles, ({ textContent }) => textContent).join("");
}
