// Where a selection's neighbours in the data lie.
import { unpack } from "./packed";
import type { Viewer } from "./viewer";

export interface Reach {
  /** How many of the selected points' neighbours are on the page. */
  listed: number;
  /** Those that are not selected: once for each point that has them as a neighbour, and once each. */
  outside: number[];
  distinct: Uint32Array;
}

/** For each selection, by list of neighbours, since every view asks each time that it is drawn. */
const known = new WeakMap<Uint32Array, Reach[]>();

/** Null for a result without lists of neighbours. */
export function reach({ payload, store }: Viewer, embedding: number): Reach | null {
  const { neighbors } = payload.embeddings[embedding];
  if (!neighbors) return null;
  const { selection } = store.state;
  const { truth, k } = neighbors;
  const reaches = known.get(selection) ?? [];
  known.set(selection, reaches);
  reaches[truth] ??= follow(selection, unpack(payload.trueNeighbors[truth]), k);
  return reaches[truth];
}

function follow(selection: Uint32Array, lists: Int32Array, k: number): Reach {
  const isSelected = new Uint8Array(lists.length / k);
  for (const point of selection) isSelected[point] = 1;
  const outside = [];
  let listed = 0;
  for (const point of selection) {
    for (const other of lists.subarray(k * point, k * (point + 1))) {
      if (other < 0) continue;
      listed++;
      if (!isSelected[other]) outside.push(other);
    }
  }
  return { listed, outside, distinct: Uint32Array.from(new Set(outside)) };
}

/** Those to ring in a picture. A lone point is joined to its neighbours by lines, and so has none. */
export function outsideNeighbors(viewer: Viewer, embedding: number): Uint32Array {
  const isRegion = viewer.store.state.selection.length > 1;
  return (isRegion && reach(viewer, embedding)?.distinct) || new Uint32Array();
}
