import { minIndex, ticks } from "d3-array";
import { type Child, copy, fill, html, offsetIn, svg } from "../../core/dom";
import { formatNumber, plural } from "../../core/format";
import { swatch } from "../../core/legend";
import type { State } from "../../core/store";
import type { Page } from "../page";
import { type Sheet, saveButton } from "../saving";
import type { Pointer } from "../tooltip";

export interface Axis {
  title: string;
  range: number[];
  logarithmic?: boolean;
  /** Places and labels, instead of round numbers. */
  ticks?: [number, string][];
}

export type Place = (value: number) => number;

export const DATA_COLOR = "#5b6270";
export const SHOWN_COLOR = "#d55e00";
const DIGIT_WIDTH = 6.8;
const MARGIN = { left: 28, right: 12, top: 10, bottom: 40 };

/** The range of the numbers, with a little room at both ends. */
export function padded(values: (number | null)[]): number[] {
  const finite = values.filter((value) => value !== null);
  const [low, high] = finite.length ? [Math.min(...finite), Math.max(...finite)] : [0, 1];
  const room = 0.06 * (high - low) || 0.05 * Math.abs(high) || 0.5;
  return [low - room, high + room];
}

function placer({ range, logarithmic }: Axis, from: number, to: number): Place {
  const warp = logarithmic ? Math.log : Number;
  const [low, high] = range.map((end) => warp(end));
  return (value) => from + ((warp(value) - low) / (high - low || 1)) * (to - from);
}

function tickMarks(axis: Axis, count: number): [number, string][] {
  const [low, high] = [Math.min(...axis.range), Math.max(...axis.range)];
  const exponents = () => ticks(Math.log10(low), Math.log10(high), count).filter(Number.isInteger);
  const values = () => (axis.logarithmic ? exponents().map((power) => 10 ** power) : ticks(low, high, count));
  return axis.ticks ?? values().map((value) => [value, formatNumber(value, 5)]);
}

/** Axes that fill `host`, around the marks that `plot` places. */
export function frame(
  host: HTMLElement,
  across: Axis,
  up: Axis,
  plot: (x: Place, y: Place) => Child,
): SVGElement {
  const [right, bottom] = [host.clientWidth - MARGIN.right, host.clientHeight - MARGIN.bottom];
  const levels = tickMarks(up, 5);
  const left = MARGIN.left + DIGIT_WIDTH * Math.max(3, ...levels.map(([, text]) => text.length));
  const { top } = MARGIN;
  const [x, y] = [placer(across, left, right), placer(up, bottom, top)];
  const label = (attributes: Record<string, string | number>, text: string) =>
    svg("text", { "text-anchor": "middle", ...attributes }, text);
  const element = svg(
    "svg",
    {
      class: "chart",
      height: host.clientHeight,
      role: "img",
      "aria-label": `${up.title} against ${across.title}`,
    },
    levels.map(([value, text]) => [
      svg("line", { class: "grid", x1: left, x2: right, y1: y(value), y2: y(value) }),
      label({ x: left - 6, y: y(value) + 4, "text-anchor": "end" }, text),
    ]),
    tickMarks(across, Math.max(2, (right - left) / 70)).map(([value, text]) => [
      svg("line", { class: "axis", x1: x(value), x2: x(value), y1: bottom, y2: bottom + 4 }),
      label({ x: x(value), y: bottom + 17 }, text),
    ]),
    svg("line", { class: "axis", x1: left, x2: right, y1: bottom, y2: bottom }),
    label({ class: "title", x: (left + right) / 2, y: bottom + 35 }, across.title),
    label({ class: "title", transform: `translate(11,${(top + bottom) / 2}) rotate(-90)` }, up.title),
    plot(x, y),
  );
  fill(host, element);
  return element;
}

/** Which of the `places` along a chart's `axis`, 0 for x and 1 for y, is nearest to the pointer. */
export function nearestPlace(chart: Element, pointer: Pointer, places: number[], axis = 0): number {
  const at = offsetIn(chart, pointer)[axis];
  return minIndex(places, (place) => Math.abs(place - at));
}

/** The middles of `count` equal bins of a range. */
export function binMiddles([low, high]: number[], count: number): number[] {
  return Array.from({ length: count }, (_, bin) => low + ((high - low) * (bin + 0.5)) / count);
}

export function polyline(points: number[][], attributes: Record<string, string | number>): SVGElement {
  return svg("polyline", {
    points: points.join(" "),
    fill: "none",
    "stroke-linejoin": "round",
    ...attributes,
  });
}

export function keyEntry(color: string, name: string): HTMLElement {
  return html("span", { class: "entry" }, swatch(color), name);
}

export interface Chart {
  title: string;
  /** How to read it. */
  guide: string;
  follows: (keyof State)[];
  /** Draw into `host`, and return the key; false if there is nothing to show. */
  draw: (host: HTMLElement) => Child;
  controls?: Child;
  /** Whether it shows the chosen embedding alone. */
  ofEmbedding?: boolean;
}

export function chartFigure(page: Page, chart: Chart): HTMLElement {
  const { title, guide, follows, draw, controls, ofEmbedding = false } = chart;
  const host = html("div", { class: "plot" });
  const key = html("div", { class: "legend" });
  const redraw = page.redraws.add(host, () => {
    // A note in its place would leave it no height.
    const drawn = draw(fill(host));
    if (drawn === false) fill(host, html("p", { class: "note" }, "Not computed for this choice."));
    fill(key, drawn);
  });
  page.store.watch(follows, redraw);
  const sheet = () => {
    const { embedding, measure, selection } = page.store.state;
    const variant = [
      follows.includes("embedding") && page.report.embeddings[embedding].name,
      follows.includes("measure") && page.report.measures[measure].key,
    ];
    const details = [
      ofEmbedding && page.report.embeddings[embedding].name,
      follows.includes("selection") &&
        selection.length > 0 &&
        `${plural(selection.length, "point")} selected`,
    ];
    return { title, variant, details, body: host, legend: () => [...copy(key).childNodes] };
  };
  return captioned(page, title, guide, sheet, [host, key, controls]);
}

export function captioned(
  page: Page,
  title: string,
  guide: string,
  sheet: () => Sheet,
  content: Child,
): HTMLElement {
  const caption = [
    saveButton(page, title, sheet),
    html("strong", {}, title),
    html("span", { class: "note" }, guide),
  ];
  return html("figure", { "data-name": title }, html("figcaption", {}, caption), content);
}
