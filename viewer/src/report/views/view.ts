import { button, type Child, fill, html, svg } from "../../core/dom";
import { NEIGHBOR_COLORS, type Neighborhood } from "../../core/neighbors";
import { outsideNeighbors } from "../../core/reach";
import type { Fact } from "../../core/viewer";
import { numbersText, parseNumbers } from "../address";
import type { Page } from "../page";
import type { Pointer } from "../tooltip";
import { Camera, type Pixel } from "./camera";
import { sharpContext, stack } from "./canvas";
import { listen } from "./gestures";
import { Pictures } from "./pictures";
import { bounds, type Plane } from "./plane";
import { listenToTouch } from "./touch";

const PICK_REACH = 12;
const WASHES = { faded: [0.9, 0.905, 0.915, 0.86], rim: [0.357, 0.384, 0.44, 1], hole: [1, 1, 1, 1] };

export interface Subject {
  name: string;
  plane: () => Plane;
  /** The embedding whose errors and neighbours are shown. */
  embedding: number;
  /** A colouring that it keeps, as dots, whatever the other views show. */
  coloring?: number;
  /** What to draw over the points. */
  marks?: (camera: Camera) => Child;
  /** What the tooltip adds for a point. */
  facts?: (point: number) => Fact[];
  /** Told of each drawing. */
  drawn?: (camera: Camera) => void;
  /** What a click selects, if not the point that it hits. */
  clicked?: (pixel: Pixel, point: number | null) => number[] | null;
}

/** A flat picture that can be zoomed and brushed, linked to all others through the store. */
export class View {
  readonly element: HTMLElement;
  readonly surface: HTMLElement;
  readonly redraw: () => void;
  /** What a plain drag does. */
  tool: "lasso" | "pan" = "lasso";
  private canvas = html("canvas");
  private marks = svg("g", { class: "marks" });
  private links = svg("g", { class: "links" });
  private ring = svg("circle", { class: "ring", r: 7, visibility: "hidden" });
  private lasso = svg("polygon", { class: "lasso" });
  private viewing: Camera | null = null;
  private pictures: Pictures | null = null;

  constructor(
    readonly page: Page,
    public subject: Subject,
  ) {
    const overlay = svg("svg", { "aria-hidden": "true" }, this.marks, this.links, this.ring, this.lasso);
    this.surface = html(
      "div",
      { class: "surface", tabindex: 0, role: "application", "aria-describedby": "view-help" },
      this.canvas,
      overlay,
    );
    // These repeat the keys of the surface, so they stay out of the way of Tab.
    const control = (sign: string, title: string, act: (camera: Camera) => void) =>
      button(sign, () => this.move(act), { title, "aria-label": title, tabindex: -1 });
    const zoom = html(
      "div",
      { class: "zoom screen-only" },
      control("+", "Zoom in", (camera) => camera.zoomBy(1.6)),
      control("−", "Zoom out", (camera) => camera.zoomBy(1 / 1.6)),
      control("Fit", "Show all", (camera) => camera.zoomBy(0)),
    );
    this.element = html("div", { class: "view" }, this.surface, zoom);
    this.redraw = page.redraws.add(this.surface, () => this.draw());
    this.show(subject);
    listen(this);
    listenToTouch(this);
    page.zooms.push(() => this.zoomToSelection());
    page.store.watch(["coloring", "selection", "thumbnails"], this.redraw);
    page.store.watch(["hover"], () => this.markHover());
    page.viewer.atlas().then((atlas) => atlas && this.redraw());
  }

  get camera(): Camera {
    const plane = this.subject.plane();
    if (this.viewing?.plane !== plane) this.viewing = new Camera(plane);
    return Object.assign(this.viewing, {
      width: this.surface.clientWidth,
      height: this.surface.clientHeight,
    });
  }

  show(subject: Subject): void {
    this.subject = subject;
    this.surface.ariaLabel = `Picture of ${subject.name}`;
    this.redraw();
  }

  move(change: (camera: Camera) => void): void {
    change(this.camera);
    this.redraw();
    this.page.address.update();
  }

  keepInAddress(name: string): void {
    const read = () => (this.viewing && this.camera.moved ? numbersText(this.camera.pose) : "");
    const write = (text: string) => {
      const pose = parseNumbers(text, 3);
      this.move((camera) => (pose ? Object.assign(camera, { pose }) : camera.zoomBy(0)));
    };
    this.page.address.keep(`zoom.${name}`, read, write);
  }

  /** Select `points`, and make this view's embedding the chosen one. */
  choose(points: Iterable<number>): void {
    this.page.store.set({ embedding: this.subject.embedding });
    this.page.store.select(points);
  }

  pick(pixel: Pixel): number | null {
    return this.pictures?.pick(pixel) ?? this.camera.pick(pixel, PICK_REACH);
  }

  /** What a click or a tap selects. */
  clicked(pixel: Pixel): number[] {
    const point = this.pick(pixel);
    return this.subject.clicked?.(pixel, point) ?? (point === null ? [] : [point]);
  }

  /** Show or hide the tooltip. */
  describe(pointer: Pointer, point: number | null): void {
    const { embedding, facts } = this.subject;
    this.page.describe(pointer, point, embedding, point === null ? [] : facts?.(point));
  }

  trace(outline: Pixel[]): void {
    this.lasso.setAttribute("points", outline.join(" "));
  }

  private zoomToSelection(): () => void {
    const [before, { pose }] = [this.camera, this.camera];
    const { points } = this.page.viewer.lit(this.subject.embedding);
    if (this.surface.clientWidth) this.move((camera) => camera.frame(bounds(camera.plane.xy, points)));
    return () => this.move(() => Object.assign(before, { pose }));
  }

  private draw(): void {
    const { page, camera, subject } = this;
    const { embedding, coloring } = subject;
    const { points: lifted, near } = page.viewer.lit(embedding);
    const { pixelRatio } = page.redraws;
    const colors = page.colors(embedding, coloring);
    const { order } = page.renderer;
    const size = (among: number) => camera.dotSize(among);
    const liftedSize = (among: number) => Math.max(size(order.length), Math.min(5.5, size(16 * among)));
    const outside = outsideNeighbors(page.viewer, embedding);
    const ringSize = Math.max(3.5, liftedSize(outside.length));
    const layers = lifted.length
      ? [
          { points: order, size: size(order.length), wash: WASHES.faded },
          { points: outside, size: ringSize, wash: WASHES.rim },
          { points: outside, size: 0.6 * ringSize, wash: WASHES.hole },
          ...stack(page, subject, lifted, liftedSize),
        ]
      : stack(page, subject, order, size);
    const context = sharpContext(this.canvas, pixelRatio);
    page.renderer.draw(context, {
      xy: camera.plane.xy,
      colors,
      transform: camera.transform,
      pixelRatio,
      layers,
    });
    this.pictures = null;
    if (page.atlas && page.store.state.thumbnails && coloring === undefined) {
      this.pictures = new Pictures(camera, lifted.length ? lifted : order);
      this.pictures.draw(context, page.atlas, colors, pixelRatio);
    }
    this.element.classList.toggle("moved", camera.moved);
    fill(this.marks, subject.marks?.(camera));
    subject.drawn?.(camera);
    this.markSelected(camera, near);
    this.markHover();
  }

  /** Ring a lone selected point, and join it to its neighbours. */
  private markSelected(camera: Camera, near: Neighborhood | null): void {
    const { selection } = this.page.store.state;
    const placed = (point: number) => camera.pixel(point).every(Number.isFinite);
    if (selection.length !== 1 || !placed(selection[0])) {
      fill(this.links);
      return;
    }
    const [x1, y1] = camera.pixel(selection[0]);
    const links = (["missing", "false", "kept"] as const).map((kind) =>
      near?.[kind].filter(placed).map((point) => {
        const [x2, y2] = camera.pixel(point);
        return svg("line", {
          class: kind,
          stroke: NEIGHBOR_COLORS[kind],
          "data-point": point,
          x1,
          y1,
          x2,
          y2,
        });
      }),
    );
    fill(this.links, svg("circle", { class: "ring selected", cx: x1, cy: y1, r: 8 }), links);
  }

  private markHover(): void {
    const { hover, selection } = this.page.store.state;
    const ringed = hover === null || (selection.length === 1 && selection[0] === hover);
    const pixel = ringed ? undefined : this.viewing?.pixel(hover);
    const visible = pixel?.every(Number.isFinite);
    this.ring.setAttribute("visibility", visible ? "visible" : "hidden");
    if (visible) this.ring.setAttribute("transform", `translate(${pixel})`);
  }
}
