import { html, svg } from "../../core/dom";
import { formatCount, formatNumber } from "../../core/format";
import { gradient } from "../../core/legend";
import { unpack } from "../../core/packed";
import type { Ramp } from "../../core/payload";
import { paint } from "../../core/scales";
import type { Page } from "../page";
import { factList } from "../tooltip";
import type { Heatmap } from "../types";
import { binMiddles, type Chart, frame, nearestPlace } from "./frame";

function selectedCounts({ sample, side }: Heatmap, selection: Uint32Array): Float32Array | null {
  if (!sample || !selection.length) return null;
  const [chosen, pairs, counts] = [new Set(selection), unpack(sample.pairs), new Float32Array(side * side)];
  for (const [i, cell] of unpack(sample.cells).entries()) {
    if (chosen.has(pairs[2 * i]) || chosen.has(pairs[2 * i + 1])) counts[cell]++;
  }
  return counts;
}

function heatmap(page: Page, topic: "coranking" | "shepard", quantity: string): Chart["draw"] {
  const { diagnostics, heatColors } = page.report;
  return (host) => {
    const map = diagnostics[page.store.state.embedding][topic];
    if (!map) return false;
    const all = diagnostics.flatMap((each) => (each[topic] ? [unpack(each[topic].counts)] : []));
    const selected = selectedCounts(map, page.store.state.selection);
    const most = Math.max(1, ...(selected ? [selected] : all).map((counts) => Math.max(...counts)));
    const scale: Ramp = {
      kind: "ramp",
      low: 0,
      high: Math.sqrt(most),
      colors: heatColors,
      ends: null,
      clipped: [false, false],
    };
    const counts = selected ?? unpack(map.counts);
    const pixels = new ImageData(map.side, map.side);
    pixels.data.set(paint(scale, counts.map(Math.sqrt), "#ffffff"));
    const canvas = html("canvas", { width: map.side, height: map.side });
    canvas.getContext("2d", { willReadFrequently: true })?.putImageData(pixels, 0, 0);
    const across = { title: `${quantity} in the data`, range: map.x };
    const up = { title: `${quantity} in the picture`, range: map.y };
    const chart: SVGElement = frame(host, across, up, (x, y) => {
      const [width, height] = [x(map.x[1]) - x(map.x[0]), y(map.y[0]) - y(map.y[1])];
      const transform = `translate(${x(map.x[0])},${y(map.y[0])}) scale(1,-1)`;
      const href = canvas.toDataURL();
      const image = svg("image", { href, width, height, transform, preserveAspectRatio: "none" });
      return page.tooltip.attach(image, (pointer) => {
        const [xs, ys] = [map.x, map.y].map((range) => binMiddles(range, map.side));
        const [column, row] = [xs.map(x), ys.map(y)].map((places, axis) =>
          nearestPlace(chart, pointer, places, axis),
        );
        return factList([
          [across.title, `about ${formatNumber(xs[column])}`],
          [up.title, `about ${formatNumber(ys[row])}`],
          ["pairs", formatCount(counts[row * map.side + column])],
        ]);
      });
    });
    return [
      gradient({ ...scale, high: most }),
      html("em", {}, `pairs${selected ? " with a selected point" : ""}, √ scale`),
    ];
  };
}

export function coranking(page: Page): Chart {
  return {
    title: "Co-ranking matrix",
    guide: "Faithful ranks lie on the diagonal. Below it are points drawn too near; above it, too far.",
    follows: ["embedding"],
    draw: heatmap(page, "coranking", "rank"),
    ofEmbedding: true,
  };
}

export function shepard(page: Page): Chart {
  return {
    title: "Shepard diagram",
    guide: "The distances of a sample of pairs. A thin, straight line means that distances can be read.",
    follows: ["embedding", "selection"],
    draw: heatmap(page, "shepard", "distance"),
    ofEmbedding: true,
  };
}
