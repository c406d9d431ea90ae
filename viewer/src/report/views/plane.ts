import type { Viewer } from "../../core/viewer";

export interface Box {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

/** Where a flat view puts each point: x and y in turn, NaN for a point that has no place. */
export interface Plane {
  xy: Float32Array;
  box: Box;
  /** Whether dots should be large enough to close up, as the cells of a map do. */
  solid?: boolean;
}

const GOLDEN = 0.618033988749895;
const planes = new WeakMap<Float32Array, Plane[]>();
export const AXIS_PAIRS = [
  [0, 1],
  [0, 2],
  [1, 2],
];

export function axesText(pair: number, dims: number): string {
  const [across, up] = AXIS_PAIRS[pair];
  return `axes ${across + 1} and ${up + 1} of ${dims}`;
}

/** Two axes of an embedding. One with a single axis is spread into a band, so that its points can be seen. */
export function embeddingPlane(viewer: Viewer, embedding: number, pair = 0): Plane {
  const positions = viewer.positions(embedding);
  const known = planes.get(positions) ?? [];
  planes.set(positions, known);
  if (!known[pair]) {
    const [across, up] = AXIS_PAIRS[pair];
    const spread = viewer.payload.embeddings[embedding].dims === 1;
    const xy = new Float32Array(2 * viewer.payload.count);
    for (let i = 0; 2 * i < xy.length; i++) {
      xy[2 * i] = positions[3 * i + across];
      xy[2 * i + 1] = spread ? 0.4 * ((i * i * GOLDEN) % 1) : positions[3 * i + up];
    }
    known[pair] = { xy, box: bounds(xy) };
  }
  return known[pair];
}

export interface ColumnPlane extends Plane {
  /** Whether both columns are on one scale. */
  equal: boolean;
  /** A place along an axis, in its column's own unit. */
  valueAt: (axis: number, place: number) => number;
}

/** Two columns. They share one scale, as a map needs, unless their ranges are too unlike to be in one unit. */
export function columnPlane(columns: ArrayLike<number>[]): ColumnPlane {
  const values = Float64Array.from({ length: 2 * columns[0].length }, (_, i) => columns[i % 2][i >> 1]);
  const extent = bounds(values);
  const origin = [extent.left, extent.bottom];
  const ranges = [extent.right - extent.left || 1, extent.top - extent.bottom || 1];
  const longest = Math.max(...ranges);
  const equal = longest < 8 * Math.min(...ranges);
  const units = equal ? [longest, longest] : ranges;
  const xy = Float32Array.from(values, (value, i) => (value - origin[i % 2]) / units[i % 2]);
  const valueAt = (axis: number, place: number) => origin[axis] + place * units[axis];
  return { xy, box: bounds(xy), solid: equal, equal, valueAt };
}

/** The box around `points`, or around all. */
export function bounds(xy: ArrayLike<number>, points?: ArrayLike<number>): Box {
  let [left, right, bottom, top] = [Infinity, -Infinity, Infinity, -Infinity];
  for (let i = 0, count = points?.length ?? xy.length / 2; i < count; i++) {
    const at = 2 * (points ? points[i] : i);
    const x = xy[at];
    const y = xy[at + 1];
    if (x < left) left = x;
    if (x > right) right = x;
    if (y < bottom) bottom = y;
    if (y > top) top = y;
  }
  return { left, right, bottom, top };
}
