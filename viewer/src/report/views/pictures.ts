import type { Atlas } from "../../core/atlas";
import type { Camera, Pixel } from "./camera";

const FRAME = 2;

/** Thumbnails at their points' places: as many as fit without covering each other. */
export class Pictures {
  private placed: { point: number; x: number; y: number }[] = [];
  private side: number;

  /** `points` are tried in order. */
  constructor(camera: Camera, points: Iterable<number>) {
    const { width, height, zoom } = camera;
    const side = Math.round(Math.min(64, Math.max(22, Math.min(width, height) / 15) * zoom ** 0.3));
    const stride = Math.ceil(width / side) + 2;
    // A cell of this grid can hold the centre of one picture at most.
    const cells: Pixel[] = [];
    const around = [-stride, 0, stride].flatMap((row) => [row - 1, row, row + 1]);
    for (const point of points) {
      const [x, y] = camera.pixel(point);
      if (!camera.shows([x, y])) continue;
      const cell = (Math.floor(y / side) + 1) * stride + Math.floor(x / side) + 1;
      const overlaps = (other?: Pixel) =>
        other && Math.abs(other[0] - x) < side && Math.abs(other[1] - y) < side;
      if (cells[cell] || around.some((offset) => overlaps(cells[cell + offset]))) continue;
      cells[cell] = [x, y];
      this.placed.push({ point, x, y });
    }
    this.side = side;
  }

  /** Each in a frame of its point's colour. */
  draw(context: CanvasRenderingContext2D, atlas: Atlas, colors: Uint8Array, pixelRatio: number): void {
    const { side } = this;
    context.save();
    context.scale(pixelRatio, pixelRatio);
    context.imageSmoothingQuality = "medium";
    for (const { point, x, y } of this.placed) {
      const [left, top] = [Math.round(x - side / 2), Math.round(y - side / 2)];
      context.fillStyle = `rgb(${colors.subarray(4 * point, 4 * point + 3).join()})`;
      context.fillRect(left, top, side, side);
      atlas.draw(context, point, left + FRAME, top + FRAME, side - 2 * FRAME);
    }
    context.restore();
  }

  pick([x, y]: Pixel): number | undefined {
    const reach = this.side / 2;
    return this.placed.find((at) => Math.abs(at.x - x) <= reach && Math.abs(at.y - y) <= reach)?.point;
  }
}
