import { html } from "../../core/dom";
import type { Page } from "../page";
import { Camera } from "./camera";
import { embeddingPlane } from "./plane";
import type { Layer } from "./renderer";

const MINIATURE_POINTS = 3000;

/** Give a canvas `pixelRatio` pixels for each CSS pixel. */
export function sharpContext(canvas: HTMLCanvasElement, pixelRatio: number): CanvasRenderingContext2D {
  canvas.width = Math.max(1, Math.round(canvas.clientWidth * pixelRatio));
  canvas.height = Math.max(1, Math.round(canvas.clientHeight * pixelRatio));
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** Up to `most` of `points`, with those that have no value under those that have one. */
export function stack(
  page: Page,
  { embedding, coloring = page.store.state.coloring }: { embedding: number; coloring?: number },
  points: Uint32Array,
  size: (count: number) => number,
  most = Infinity,
): Layer[] {
  const layer = (part: Uint32Array, crowd: number) => ({
    points: part.length > most ? part.subarray(0, most) : part,
    size: size(Math.min(crowd, most)),
  });
  if (!page.report.colorings[coloring].missing) return [layer(points, points.length)];
  const values = page.viewer.values(coloring, embedding);
  const [grey, colored] = [true, false].map((absent) =>
    points.filter((i) => Number.isNaN(values[i]) === absent),
  );
  return [layer(grey, points.length), layer(colored, colored.length)];
}

/** A small picture of an embedding, in the current colours. */
export function miniature(page: Page, embedding: number): HTMLCanvasElement {
  const canvas = html("canvas", { class: "miniature", "aria-hidden": "true" });
  const redraw = page.redraws.add(canvas, () => {
    const camera = new Camera(
      embeddingPlane(page.viewer, embedding),
      canvas.clientWidth,
      canvas.clientHeight,
    );
    const { pixelRatio } = page.redraws;
    page.renderer.draw(sharpContext(canvas, pixelRatio), {
      pixelRatio,
      xy: camera.plane.xy,
      colors: page.colors(embedding),
      transform: camera.transform,
      layers: stack(
        page,
        { embedding },
        page.renderer.order,
        (count) => camera.dotSize(count),
        MINIATURE_POINTS,
      ),
    });
  });
  page.store.watch(["coloring"], redraw);
  return canvas;
}
