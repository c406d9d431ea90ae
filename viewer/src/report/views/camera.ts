import type { Box, Plane } from "./plane";

export type Pixel = [x: number, y: number];

const MOST_ZOOM = 100_000;

/** Maps a plane to CSS pixels, with one scale for both axes. */
export class Camera {
  zoom = 1;
  private center: Pixel;

  constructor(
    readonly plane: Plane,
    public width = 1,
    public height = 1,
  ) {
    this.center = middle(plane.box);
  }

  /** The zoom and the middle, which mean the same at any size. */
  get pose(): number[] {
    return [this.zoom, ...this.center];
  }

  set pose([zoom, x, y]: number[]) {
    this.zoom = Math.max(1, Math.min(MOST_ZOOM, zoom));
    this.center = [x, y];
  }

  get moved(): boolean {
    return String(this.pose) !== String([1, ...middle(this.plane.box)]);
  }

  /** Pixels to a unit of the plane. */
  private get scale(): number {
    return this.zoom * this.fitting(this.plane.box);
  }

  private fitting({ left, right, bottom, top }: Box): number {
    const margin = Math.min(28, 0.12 * Math.min(this.width, this.height));
    const scale = Math.min((this.width - margin) / (right - left), (this.height - margin) / (top - bottom));
    return Math.min(scale, 1e12);
  }

  /** Scale x, scale y, shift x, shift y, into clip space. */
  get transform(): number[] {
    const [x, y] = [(2 * this.scale) / this.width, (2 * this.scale) / this.height];
    return [x, y, -x * this.center[0], -y * this.center[1]];
  }

  /** A dot's diameter: larger where there is room for it. */
  dotSize(count: number): number {
    const { left, right, bottom, top } = this.plane.box;
    const area = Math.max((right - left) * (top - bottom) * this.scale ** 2, (this.width * this.height) / 4);
    const spacing = Math.sqrt(area / count);
    return Math.max(1.5, Math.min((this.plane.solid ? 1.25 : 0.52) * spacing, this.width / 30, 7));
  }

  pixel(point: number): Pixel {
    const { scale, center, plane } = this;
    return [
      this.width / 2 + (plane.xy[2 * point] - center[0]) * scale,
      this.height / 2 - (plane.xy[2 * point + 1] - center[1]) * scale,
    ];
  }

  shows([x, y]: Pixel): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  /** The part of the plane that is in the frame. */
  get shown(): Box {
    const [[left, top], [right, bottom]] = [this.place([0, 0]), this.place([this.width, this.height])];
    return { left, right, bottom, top };
  }

  private place([x, y]: Pixel): Pixel {
    const { scale, center } = this;
    return [center[0] + (x - this.width / 2) / scale, center[1] - (y - this.height / 2) / scale];
  }

  pan(dx: number, dy: number): void {
    this.center = this.place([this.width / 2 - dx, this.height / 2 - dy]);
  }

  zoomBy(factor: number, about: Pixel = [this.width / 2, this.height / 2]): void {
    const [dx, dy] = [about[0] - this.width / 2, about[1] - this.height / 2];
    this.pan(-dx, -dy);
    this.zoom = Math.max(1, Math.min(MOST_ZOOM, this.zoom * factor));
    this.pan(dx, dy);
    if (this.zoom === 1) this.frame(this.plane.box);
  }

  frame(box: Box): void {
    if (!(box.left <= box.right && box.bottom <= box.top)) return;
    this.center = middle(box);
    this.zoom = Math.max(1, Math.min(1000, (0.8 * this.fitting(box)) / this.fitting(this.plane.box)));
  }

  /** The point nearest to a pixel, if one is within `reach` pixels. */
  pick(pixel: Pixel, reach: number): number | null {
    const [x, y] = this.place(pixel);
    const { xy } = this.plane;
    let found: number | null = null;
    let least = (reach / this.scale) ** 2;
    for (let at = 0; at < xy.length; at += 2) {
      const distance = (xy[at] - x) ** 2 + (xy[at + 1] - y) ** 2;
      if (distance < least) [found, least] = [at / 2, distance];
    }
    return found;
  }

  /** The points in view that are inside an outline, by the even-odd rule. */
  enclosed(outline: Pixel[]): number[] {
    const corners = outline.map((pixel) => this.place(pixel));
    const [xs, ys] = [0, 1].map((axis) => Float64Array.from(corners, (corner) => corner[axis]));
    const { left, right, bottom: lowest, top: highest } = this.shown;
    const [bottom, top] = [Math.max(lowest, Math.min(...ys)), Math.min(highest, Math.max(...ys))];
    const { xy } = this.plane;
    const found = [];
    for (let at = 0; at < xy.length; at += 2) {
      const x = xy[at];
      const y = xy[at + 1];
      if (y < bottom || y > top || x < left || x > right) continue;
      let inside = false;
      for (let i = 0, j = xs.length - 1; i < xs.length; j = i++) {
        const crosses = ys[i] > y !== ys[j] > y;
        if (crosses && x < xs[i] + ((xs[j] - xs[i]) * (y - ys[i])) / (ys[j] - ys[i])) inside = !inside;
      }
      if (inside) found.push(at / 2);
    }
    return found;
  }
}

function middle({ left, right, bottom, top }: Box): Pixel {
  return [(left + right) / 2, (bottom + top) / 2];
}
