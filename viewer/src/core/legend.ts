import { button, type Child, fill, html, menu } from "./dom";
import { formatCount, formatNumber, plural } from "./format";
import type { Classes, Ramp } from "./payload";
import type { Viewer } from "./viewer";

// Islands are numbered from the largest, and there may be thousands.
const MOST_ISLANDS = 48;

export function swatch(color: string): HTMLElement {
  return html("span", { class: "swatch", style: `background:${color}` });
}

export function gradient({ low, high, colors, ends, clipped }: Ramp): HTMLElement {
  const [from, to] = [formatNumber(low), formatNumber(high)];
  return html(
    "span",
    { class: "ramp" },
    ends && html("em", {}, ends[0]),
    clipped[0] ? `≤ ${from}` : from,
    html("span", { class: "bar", style: `background:linear-gradient(to right,${colors.join()})` }),
    clipped[1] ? `≥ ${to}` : to,
    ends && html("em", {}, ends[1]),
  );
}

function classKey(viewer: Viewer, coloring: number, { names, colors }: Classes): Child {
  const entry = (name: string, i: number) =>
    button([swatch(colors[i]), name], () => viewer.selectClass(coloring, i), {
      class: "entry",
      title: "Select these points",
    });
  const distinct = new Set(colors).size;
  const listed = coloring === viewer.errorNamed("island") ? names.slice(0, MOST_ISLANDS) : names;
  return [
    listed.map(entry),
    listed.length < names.length &&
      html("em", {}, `and ${formatCount(names.length - listed.length)} smaller;`),
    distinct < names.length && html("em", {}, `${plural(distinct, "colour")}, repeated`),
  ];
}

/** The key to a colouring. Choosing a class selects its points. */
export function colorKey(viewer: Viewer, coloring = viewer.store.state.coloring): Child {
  const { scale, missing } = viewer.payload.colorings[coloring];
  return [
    scale.kind === "ramp" ? gradient(scale) : classKey(viewer, coloring, scale),
    missing && html("span", { class: "entry" }, swatch(viewer.payload.missingColor), missing),
  ];
}

/** The key, kept up to date. Where a class has other points in each embedding, it names the one that counts. */
export function legend(viewer: Viewer): HTMLElement {
  const { store, payload } = viewer;
  const element = html("div", { class: "legend", role: "group", "aria-label": "Legend" });
  const names = payload.embeddings.map(({ name }) => name);
  const chooser = menu("A click selects in", names, (embedding) => store.set({ embedding }));
  chooser.element.classList.add("screen-only");
  store.watch(["embedding"], ({ embedding }) => {
    chooser.select.value = String(embedding);
  });
  store.watch(["coloring"], ({ coloring }) => {
    const { scale, values } = payload.colorings[coloring];
    fill(element, colorKey(viewer), scale.kind === "classes" && new Set(values).size > 1 && chooser.element);
  });
  return element;
}
