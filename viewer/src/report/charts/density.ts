import { svg } from "../../core/dom";
import { formatCount, formatNumber } from "../../core/format";
import { unpack } from "../../core/packed";
import type { Page } from "../page";
import { factList, type Pointer } from "../tooltip";
import {
  binMiddles,
  type Chart,
  DATA_COLOR,
  frame,
  keyEntry,
  nearestPlace,
  polyline,
  SHOWN_COLOR,
} from "./frame";

function tally(bins: Uint8Array, count: number, points: Iterable<number>): number[] {
  const counts = Array<number>(count).fill(0);
  for (const point of points) counts[bins[point]]++;
  return counts;
}

/** Histograms of each point's density. Dragging across them selects by density in the picture. */
export function density({ report, store, tooltip }: Page): Chart {
  const draw = (host: HTMLElement) => {
    const found = report.diagnostics[store.state.embedding].density;
    if (!found) return false;
    const { bins, range, label } = found;
    const { selection } = store.state;
    const [data, shown] = [unpack(found.data), unpack(found.shown)];
    const counts = [data, shown].map((of) => tally(of, bins, selection.length ? selection : of.keys()));
    const edge = (bin: number) => range[0] + ((range[1] - range[0]) * bin) / bins;
    const up = {
      title: selection.length ? "selected points" : "points",
      range: [0, 1.05 * Math.max(5, ...counts.flat())],
    };
    const brush = svg("rect", { class: "lasso" });
    let edges: number[] = [];
    const chart = frame(host, { title: label, range }, up, (x, y) => {
      edges = Array.from({ length: bins + 1 }, (_, bin) => x(edge(bin)));
      brush.setAttribute("height", String(y(0)));
      const outlines = counts.map((heights, i) => {
        const tops = heights.flatMap((count, bin) => [bin, bin + 1].map((side) => [edges[side], y(count)]));
        const color = [DATA_COLOR, SHOWN_COLOR][i];
        const style = { stroke: color, fill: color, "fill-opacity": 0.16, "stroke-width": 1.3 };
        return polyline([[edges[0], y(0)], ...tops, [edges[bins], y(0)]], style);
      });
      return [outlines, brush];
    });

    let start: number | null = null;
    const middles = binMiddles([edges[0], edges[bins]], bins);
    const binAt = (pointer: Pointer) => nearestPlace(chart, pointer, middles);
    tooltip.attach(chart, (pointer) => {
      const bin = binAt(pointer);
      return factList([
        ["density", `${formatNumber(edge(bin))} to ${formatNumber(edge(bin + 1))}`],
        ["points in the data", formatCount(counts[0][bin])],
        ["points in the picture", formatCount(counts[1][bin])],
      ]);
    });
    const swept = (from: number, event: PointerEvent) => [from, binAt(event)].sort((a, b) => a - b);
    chart.classList.add("brushable");
    chart.addEventListener("pointerdown", (event) => {
      chart.setPointerCapture(event.pointerId);
      start = binAt(event);
    });
    chart.addEventListener("pointermove", (event) => {
      if (start === null) return;
      const [first, last] = swept(start, event);
      brush.setAttribute("x", String(edges[first]));
      brush.setAttribute("width", String(edges[last + 1] - edges[first]));
    });
    chart.addEventListener("pointerup", (event) => {
      if (start === null) return;
      const [first, last] = swept(start, event);
      start = null;
      // A tap asks for the values.
      if (first === last && event.pointerType === "touch") return;
      store.select([...shown.keys()].filter((point) => shown[point] >= first && shown[point] <= last));
    });
    chart.addEventListener("pointercancel", () => {
      start = null;
      brush.removeAttribute("width");
    });
    return [keyEntry(DATA_COLOR, "data"), keyEntry(SHOWN_COLOR, "picture")];
  };
  return {
    title: "Density",
    guide: "How crowded the points are. Drag across it to select by density in the picture.",
    follows: ["embedding", "selection"],
    draw,
    ofEmbedding: true,
  };
}
