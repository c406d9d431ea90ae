import { type Ray, Vector3 } from "three";
import { FADED_SIZE } from "./sprites";

/** The sprites as they are drawn, in the embedding's coordinates. */
export interface Sprites {
  positions: Float32Array;
  radius: number;
  /** For pictures, the directions of their edges. */
  edges: [Vector3, Vector3] | null;
  /** Faded sprites are smaller, and lie behind all others. */
  isFaded: (point: number) => boolean;
}

/**
 * The foremost point whose sprite the ray passes through. Failing that, the one that it misses by the least
 * angle, up to `tolerance` radians.
 */
export function pointOnRay(
  { positions, radius, edges, isFaded }: Sprites,
  ray: Ray,
  tolerance: number,
): number | null {
  const { x, y, z } = ray.origin;
  const { x: u, y: v, z: w } = ray.direction;
  const fromSquare = edges && squareGap(ray, edges);
  const corner = edges ? Math.SQRT2 : 1;
  let best = { point: -1, angle: tolerance, faded: true, along: Number.POSITIVE_INFINITY };
  for (let at = 0; at < positions.length; at += 3) {
    const a = positions[at] - x;
    const b = positions[at + 1] - y;
    const c = positions[at + 2] - z;
    const along = a * u + b * v + c * w;
    // Sprites vanish as they come this near to the eye.
    if (along < 3 * radius) continue;
    const gap = Math.sqrt(Math.max(0, a * a + b * b + c * c - along * along));
    if (gap > corner * (radius + best.angle * along)) continue;
    const [point, faded] = [at / 3, isFaded(at / 3)];
    const miss = (fromSquare ? fromSquare(a, b, c) : gap) - (faded ? FADED_SIZE * radius : radius);
    const angle = Math.max(0, miss / along);
    if ((angle - best.angle || Number(faded) - Number(best.faded) || along - best.along) < 0) {
      best = { point, angle, faded, along };
    }
  }
  return best.point < 0 ? null : best.point;
}

/** For a square at some offset from the ray's origin, the half side at which it would touch the ray. */
function squareGap({ direction }: Ray, [across, up]: [Vector3, Vector3]) {
  const normal = across.clone().cross(up);
  const offset = new Vector3();
  return (x: number, y: number, z: number) => {
    offset.set(x, y, z);
    offset.addScaledVector(direction, -offset.dot(normal) / direction.dot(normal));
    return Math.max(Math.abs(offset.dot(across)), Math.abs(offset.dot(up)));
  };
}
