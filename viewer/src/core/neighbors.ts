/** The `k` points nearest to `point` among xyz `positions`, ties to the lower index. */
export function nearest(positions: Float32Array, point: number, k: number): number[] {
  const [x, y, z] = positions.subarray(3 * point, 3 * point + 3);
  const best: { other: number; distance: number }[] = [];
  let reach = k ? Number.POSITIVE_INFINITY : 0;
  for (let other = 0, at = 0; at < positions.length; other++, at += 3) {
    const distance = (positions[at] - x) ** 2 + (positions[at + 1] - y) ** 2 + (positions[at + 2] - z) ** 2;
    if (distance >= reach || other === point) continue;
    best.splice(best.findLastIndex((found) => found.distance <= distance) + 1, 0, { other, distance });
    if (best.length > k) best.pop();
    if (best.length === k) reach = best[k - 1].distance;
  }
  return best.map(({ other }) => other);
}

export interface Neighborhood {
  /** Neighbours in the data and in the picture. */
  kept: number[];
  /** Neighbours in the data only. */
  missing: number[];
  /** Neighbours in the picture only. */
  false: number[];
  /** `keptCount` of `k` are kept, counting those that a sampled page leaves out. */
  keptCount: number;
  k: number;
}

export const NEIGHBOR_KINDS = ["kept", "missing", "false"] as const;
export const NEIGHBOR_COLORS = { kept: "#1f2430", missing: "#0072b2", false: "#d55e00" };
