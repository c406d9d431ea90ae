// Fingers. A quick swipe up or down belongs to the page, so that a picture never traps scrolling.
// Only touch events can make that choice after the finger has come down.
import { offsetIn } from "../../core/dom";
import type { Pixel } from "./camera";
import type { View } from "./view";

const TAP_SLOP = 8;
/** A finger that rests for this long before it moves is not scrolling. */
const HOLD_MS = 200;
/** A finger that rests for this long, and is then lifted, was not tapping. */
const REST_MS = 500;
/** The least width and height of a swipe that was meant as a lasso. */
const LOOP = 36;

export const TOUCH_HELP =
  "Tap a point to see its neighbours. Draw around points to select them; rest the finger first, or start " +
  "sideways, to keep the page still. Two fingers zoom and pan.";

interface Stroke {
  kind: "tap" | "scroll" | "lasso" | "pan" | "pinch";
  began: number;
  /** Where the view was then. The path stays in this frame while the page scrolls. */
  origin: DOMRect;
  path: Pixel[];
}

const distance = (a: Pixel, b: Pixel) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const between = ([a, b]: Pixel[]): Pixel => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

export function listenToTouch(view: View): void {
  const { surface } = view;
  let stroke: Stroke | null = null;
  const fingers = ({ targetTouches }: TouchEvent, { left, top }: DOMRect) =>
    Array.from(targetTouches, ({ clientX, clientY }): Pixel => [clientX - left, clientY - top]);

  const begin = (event: TouchEvent) => {
    const origin = surface.getBoundingClientRect();
    const path = fingers(event, origin);
    stroke = { kind: path.length > 1 ? "pinch" : "tap", began: event.timeStamp, origin, path };
    view.trace([]);
  };
  const move = (event: TouchEvent) => {
    if (!stroke) return;
    const now = fingers(event, stroke.origin);
    if (stroke.kind === "tap") {
      if (distance(now[0], stroke.path[0]) < TAP_SLOP) return;
      const [across, down] = [0, 1].map((axis) => Math.abs(now[0][axis] - (stroke as Stroke).path[0][axis]));
      stroke.kind = across > down || event.timeStamp - stroke.began > HOLD_MS ? view.tool : "scroll";
    }
    if (stroke.kind !== "scroll" && event.cancelable) event.preventDefault();
    follow(view, stroke, now);
  };
  const end = (event: TouchEvent) => {
    if (stroke && event.type === "touchend") finish(view, stroke, event);
    stroke = null;
    view.trace([]);
  };
  surface.addEventListener("touchstart", begin, { passive: true });
  surface.addEventListener("touchmove", move, { passive: false });
  surface.addEventListener("touchend", end);
  surface.addEventListener("touchcancel", end);
  // A long rest would otherwise open the browser's menu, which ends the stroke.
  surface.addEventListener("contextmenu", (event) => stroke && event.preventDefault());
}

function follow(view: View, stroke: Stroke, now: Pixel[]): void {
  const { kind, path } = stroke;
  const pan = (from: Pixel, to: Pixel) => view.move((camera) => camera.pan(to[0] - from[0], to[1] - from[1]));
  if (kind === "pinch") {
    pan(between(path), between(now));
    const factor = distance(now[0], now[1]) / distance(path[0], path[1]);
    if (Number.isFinite(factor)) view.move((camera) => camera.zoomBy(factor, between(now)));
    stroke.path = now;
    return;
  }
  if (kind === "pan") pan(path[path.length - 1], now[0]);
  path.push(now[0]);
  if (kind === "lasso") view.trace(path);
}

/** Only a tap clears the selection. A finger that rests or drifts on the picture leaves it as it is. */
function finish(view: View, { kind, began, path, origin }: Stroke, event: TouchEvent): void {
  if (kind === "tap") {
    const [finger] = event.changedTouches;
    const points = view.clicked(offsetIn(view.surface, finger));
    if (event.timeStamp - began < REST_MS) view.choose(points);
    view.describe(finger, points.length === 1 ? points[0] : null);
    return;
  }
  const wasMeantAsLasso = kind === "scroll" && view.tool === "lasso" && isLoop(path);
  if (wasMeantAsLasso) scrollBy(0, view.surface.getBoundingClientRect().top - origin.top);
  else if (kind !== "lasso" || narrowerSpan(path) < 2 * TAP_SLOP) return;
  const points = view.camera.enclosed(path);
  if (points.length) view.choose(points);
}

function narrowerSpan(path: Pixel[]): number {
  const axes = [0, 1].map((axis) => path.map((at) => at[axis]));
  return Math.min(...axes.map((at) => Math.max(...at) - Math.min(...at)));
}

/** Whether a stroke goes around something: it spans both axes, and turns back towards its start. */
function isLoop(path: Pixel[]): boolean {
  const length = path.reduce((sum, at, i) => sum + distance(at, path[Math.max(0, i - 1)]), 0);
  return narrowerSpan(path) > LOOP && distance(path[0], path[path.length - 1]) < length / 2;
}
