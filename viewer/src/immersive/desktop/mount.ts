import type { WebGLRenderer } from "three";
import { addStyle, button, fill, html, menu, toggle } from "../../core/dom";
import type { Viewer } from "../../core/viewer";
import { vrButton } from "../headset/button";
import { openRenderer } from "../scene/world";
import { type Action, KEY_HELP, listen } from "../steering";
import { Tour } from "../tour";
import css from "./desktop.css";
import { Pilot } from "./pilot";

const REACH_PIXELS = 6;
const HELP =
  "Drag to turn; right-drag to pan; click a point for its neighbours, and double-click to circle it. " +
  `After a click, the wheel zooms and the keys work: ${KEY_HELP}`;

/** Show or hide the page's tooltip for a point. */
export type Describe = (pointer: PointerEvent, point: number | null, embedding: number) => void;

/** The 3D view of the report; null without WebGL 2. */
export function mountScene(
  host: HTMLElement,
  viewer: Viewer,
  describe: Describe,
  signal: AbortSignal,
): Desktop | null {
  const renderer = openRenderer(viewer, signal);
  if (!renderer) {
    fill(host, html("p", { class: "note" }, "This view needs WebGL 2."));
    return null;
  }
  const desktop = new Desktop(renderer, new Tour(viewer), describe, signal);
  addStyle(host, css);
  fill(host, desktop.controls(), desktop.frame, html("p", { class: "note screen-only" }, HELP));
  desktop.start();
  return desktop;
}

export class Desktop {
  readonly frame: HTMLElement;
  readonly actions = html("span", { class: "actions" });
  readonly pilot: Pilot;
  private canvas: HTMLCanvasElement;
  /** The last move of a mouse that is over the view. */
  private pointer?: PointerEvent;
  /** What the last click picked, and in which view. It stays the pointer's point until either moves. */
  private clicked?: { point: number | null; view: string };
  private request = 0;

  constructor(
    private renderer: WebGLRenderer,
    readonly tour: Tour,
    private describe: Describe,
    private signal: AbortSignal,
  ) {
    this.canvas = Object.assign(renderer.domElement, { tabIndex: 0, ariaLabel: "The embedding in 3D" });
    this.canvas.role = "application";
    this.frame = html("div", { class: "scene" }, this.canvas);
    this.pilot = new Pilot(this.canvas, this.redraw);
    tour.world.room.visible = false;
  }

  controls(): HTMLElement {
    const { tour, pilot, renderer } = this;
    const { store, payload } = tour.viewer;
    const names = tour.choices.map((embedding) => payload.embeddings[embedding].name);
    const chooser = menu("Embedding in 3D", names, (i) => store.set({ embedding: tour.choices[i] }));
    const stop = store.watch(["embedding"], ({ embedding }) => {
      tour.follow(embedding);
      chooser.select.value = String(tour.choices.indexOf(tour.embedding));
    });
    this.signal.addEventListener("abort", stop);
    const fly = toggle("Fly", false, (flying) => {
      this.canvas.focus();
      pilot.fly(flying);
    });
    const reset = button("Reset view", () => pilot.reset());
    const vr = vrButton(renderer, tour, () => this.drawNow(devicePixelRatio));
    return html("div", { class: "controls" }, chooser.element, fill(this.actions, fly, reset), vr);
  }

  start(): void {
    const { tour, pilot, renderer, canvas, signal } = this;
    const keys = ["embedding", "coloring", "selection", "hover", "thumbnails"] as const;
    const stop = tour.viewer.store.watch([...keys], this.redraw);
    tour.world.ready.then(this.redraw);
    canvas.addEventListener("webglcontextrestored", this.redraw);
    this.followPointer();
    const steer = (steering: Pilot["steering"]) => {
      pilot.steering = steering;
      this.redraw();
    };
    listen(canvas, { steer, act: (action) => this.act(action) }, signal);
    signal.addEventListener("abort", () => {
      stop();
      tour.world.stop();
      pilot.controls.dispose();
      renderer.xr.getSession()?.end();
    });
  }

  /** Draw at the frame's present size. */
  drawNow(pixelRatio: number): void {
    const { clientWidth, clientHeight } = this.frame;
    if (this.renderer.xr.isPresenting || !clientWidth || !clientHeight) return;
    // Beyond two, a screen's pixels cost more than they show. Paper and files ask for another ratio.
    const ratio = pixelRatio === devicePixelRatio ? Math.min(pixelRatio, 2) : pixelRatio;
    this.renderer.setDrawingBufferSize(clientWidth, clientHeight, ratio);
    this.pilot.fit(clientWidth, clientHeight);
    this.draw();
  }

  /** Returns the way back. */
  zoomToSelection(): () => void {
    const { pose } = this.pilot;
    this.pilot.frame(this.tour.world.litBounds());
    return () => Object.assign(this.pilot, { pose });
  }

  private pointAt(pointer?: MouseEvent): number | null {
    const { pilot } = this;
    return this.tour.world.pick(
      pilot.ray(pointer),
      pilot.camera.quaternion,
      pilot.angle(pointer ? REACH_PIXELS : 60),
    );
  }

  private hover(pointer: PointerEvent, point: number | null): void {
    this.tour.viewer.store.set({ hover: point });
    this.canvas.style.cursor = point === null ? "" : "pointer";
    this.describe(pointer, point, this.tour.embedding);
  }

  private get view(): string {
    return String([this.tour.embedding, this.pilot.pose]);
  }

  /** The scene can change, and the page can scroll, under a mouse that lies still. */
  private hoverAgain(moving = false): void {
    const { pointer, clicked, canvas } = this;
    if (!pointer) return;
    const root = canvas.getRootNode() as Document | ShadowRoot;
    const isOver = root.elementFromPoint(pointer.clientX, pointer.clientY) === canvas;
    if (!isOver) this.pointer = undefined;
    if (moving || !isOver) this.hover(pointer, null);
    else this.hover(pointer, clicked?.view === this.view ? clicked.point : this.pointAt(pointer));
  }

  private followPointer(): void {
    const { canvas, tour, pilot, signal } = this;
    // A hand that slips during a click turns the scene, so the point is the one that was there at the press.
    let press: { event: PointerEvent; point: number | null; pose: number[] } | undefined;
    canvas.addEventListener("pointerdown", (event) => {
      press = { event, point: this.pointAt(event), pose: pilot.pose };
      canvas.focus({ preventScroll: true });
    });
    canvas.addEventListener("pointermove", (event) => {
      // Once it has gone this far it is a drag, even if it comes back.
      if (press && Math.hypot(event.x - press.event.x, event.y - press.event.y) >= REACH_PIXELS) {
        press = undefined;
      }
      this.clicked = undefined;
      this.pointer = event.buttons ? undefined : event;
      this.hover(event, event.buttons ? null : this.pointAt(event));
    });
    canvas.addEventListener("pointerleave", (event) => {
      this.pointer = undefined;
      this.hover(event, null);
    });
    const scrolled = () => {
      this.clicked = undefined;
      this.hoverAgain();
    };
    addEventListener("scroll", scrolled, { signal, capture: true, passive: true });
    canvas.addEventListener("click", ({ detail }) => {
      if (!press) return;
      const { event, point, pose } = press;
      if (String(pose) !== String(pilot.pose)) pilot.pose = pose;
      // The first click fades the rest, which changes what is under the pointer. So a second keeps its point.
      if (detail === 2) {
        const { selection } = tour.viewer.store.state;
        if (selection.length === 1) pilot.centreOn(tour.world.where(selection[0]));
        return;
      }
      tour.select(point);
      this.clicked = { point, view: this.view };
      if (event.pointerType !== "touch") this.pointer = event;
      this.redraw();
    });
  }

  private act(action: Action): void {
    const { tour } = this;
    if (action === "embedding" || action === "coloring") tour.turn(action, 1);
    else if (action === "thumbnails") tour.toggleThumbnails();
    else if (action === "reset") this.pilot.reset();
    else tour.select(action === "pick" ? this.pointAt() : null);
  }

  /** Nothing is drawn unless something has changed. */
  private redraw = (): void => {
    this.canvas.ariaBusy = "true";
    this.request ||= requestAnimationFrame(() => {
      this.request = 0;
      this.draw();
    });
  };

  private draw(): void {
    const { tour, pilot, renderer } = this;
    if (renderer.xr.isPresenting || this.signal.aborted) return;
    const moving = [tour.advance(), pilot.advance()].includes(true);
    tour.world.grain = pilot.grain;
    tour.world.prepare(pilot.camera.position);
    renderer.render(tour.world.scene, pilot.camera);
    this.canvas.ariaBusy = String(this.request !== 0);
    this.hoverAgain(moving);
    if (moving) this.redraw();
  }
}
