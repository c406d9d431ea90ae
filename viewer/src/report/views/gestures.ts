import { offsetIn } from "../../core/dom";
import type { Pixel } from "./camera";
import type { View } from "./view";

const CLICK_SLOP = 4;
const KEY_STEP = 40;

export const HELP =
  "Drag to lasso (Shift adds), click a point to see its neighbours, Ctrl + wheel to zoom, Alt + drag to pan. " +
  "Keys: arrows pan, + − 0 zoom, N and P step from the most distorted point, Enter selects all in view, Esc clears.";

/** Make a view answer to a mouse, a pen and the keyboard. */
export function listen(view: View): void {
  const { surface, page } = view;
  let path: Pixel[] = [];
  let panning = false;
  const pixel = (event: MouseEvent) => offsetIn(surface, event);
  const on = (type: `pointer${string}`, react: (event: PointerEvent) => void) =>
    surface.addEventListener(
      type,
      (event) => (event as PointerEvent).pointerType !== "touch" && react(event as PointerEvent),
    );
  const end = () => {
    path = [];
    view.trace(path);
  };

  on("pointerdown", (event) => {
    if (event.button > 1) return;
    surface.setPointerCapture(event.pointerId);
    panning = view.tool === "pan" || event.altKey || event.button === 1;
    path = [pixel(event)];
    hover(view, null, event);
  });
  on("pointermove", (event) => {
    const [at, last] = [pixel(event), path.at(-1)];
    if (!last) return hover(view, view.pick(at), event);
    if (Math.hypot(at[0] - last[0], at[1] - last[1]) < CLICK_SLOP) return;
    path.push(at);
    if (panning) view.move((camera) => camera.pan(at[0] - last[0], at[1] - last[1]));
    else view.trace(path);
  });
  on("pointerup", (event) => {
    const kept = event.shiftKey ? page.store.state.selection : [];
    if (path.length === 1) view.choose([...kept, ...view.clicked(path[0])]);
    else if (path.length && !panning) view.choose([...kept, ...view.camera.enclosed(path)]);
    end();
  });
  on("pointercancel", end);
  on("pointerleave", (event) => hover(view, null, event));
  surface.addEventListener(
    "wheel",
    (event) => {
      // The plain wheel scrolls the page. A pinch on a touchpad arrives with Ctrl.
      if (!event.ctrlKey && !event.metaKey && view.tool !== "pan") return;
      // So does any wheel that can zoom out no further.
      if (!event.ctrlKey && !event.metaKey && event.deltaY > 0 && view.camera.zoom === 1) return;
      event.preventDefault();
      const amount = Math.max(-40, Math.min(40, event.deltaY));
      view.move((camera) => camera.zoomBy(Math.exp(-amount / 120), pixel(event)));
    },
    { passive: false },
  );
  surface.addEventListener("keydown", (event) => {
    const act = KEYS[event.key.toLowerCase()];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    act(view);
  });
}

const KEYS: Record<string, (view: View) => void> = {
  arrowleft: (view) => view.move((camera) => camera.pan(KEY_STEP, 0)),
  arrowright: (view) => view.move((camera) => camera.pan(-KEY_STEP, 0)),
  arrowup: (view) => view.move((camera) => camera.pan(0, KEY_STEP)),
  arrowdown: (view) => view.move((camera) => camera.pan(0, -KEY_STEP)),
  "+": (view) => view.move((camera) => camera.zoomBy(1.4)),
  "=": (view) => KEYS["+"](view),
  "-": (view) => view.move((camera) => camera.zoomBy(1 / 1.4)),
  "0": (view) => view.move((camera) => camera.zoomBy(0)),
  n: (view) => stepByDistortion(view, 1),
  p: (view) => stepByDistortion(view, -1),
  enter: (view) => {
    const { width, height } = view.camera;
    const corners = [0, 1, 2, 3].map((i): Pixel => [i === 1 || i === 2 ? width : 0, i > 1 ? height : 0]);
    view.choose(view.camera.enclosed(corners));
  },
};

function hover(view: View, point: number | null, event: MouseEvent): void {
  view.page.store.set({ hover: point });
  view.describe(event, point);
}

function stepByDistortion(view: View, direction: number): void {
  const { viewer, store } = view.page;
  const ranked = viewer.byDistortion(view.subject.embedding);
  const { selection } = store.state;
  const rank = selection.length === 1 ? ranked.indexOf(selection[0]) + direction : 0;
  view.choose([ranked[Math.max(0, Math.min(ranked.length - 1, rank))]]);
}
