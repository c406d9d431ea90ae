// How a selection hangs together with the rest. These are counts of neighbours, and no test for a gap.
import { formatShare, listing } from "../../core/format";
import { reach } from "../../core/reach";
import type { Viewer } from "../../core/viewer";

const MOST_NAMED = 3;
const LEAST_SHARE = 0.01;

/** The classes that most of `outside` are in, each with its share of all `listed`. */
function leads(viewer: Viewer, coloring: number, outside: number[], listed: number): string {
  const { embedding, selection } = viewer.store.state;
  const values = viewer.values(coloring, embedding);
  const entered = new Set(Array.from(selection, (point) => values[point]));
  const found = new Map<number, { point: number; count: number }>();
  for (const point of outside) {
    const tally = found.get(values[point]) ?? { point, count: 0 };
    tally.count++;
    found.set(values[point], tally);
  }
  const place = (point: number) => {
    const [value, text] = [values[point], viewer.valueText(coloring, embedding, point)];
    const isLabel = coloring === viewer.payload.labels;
    if (Number.isNaN(value)) return isLabel ? "unlabelled points" : "points on no island";
    return (entered.has(value) ? "the rest of " : "") + (isLabel ? `"${text}"` : `island ${text}`);
  };
  const ranked = [...found.values()].sort((a, b) => b.count - a.count);
  const named = ranked
    .filter(({ count }, rank) => rank === 0 || (rank < MOST_NAMED && count >= LEAST_SHARE * listed))
    .map(({ point, count }) => `${place(point)} (${formatShare(count / listed)})`);
  return listing(named.length < ranked.length ? [...named, "elsewhere"] : named);
}

/** `groupings` are the colourings whose classes say where neighbours lead. */
export function tiesText(viewer: Viewer, groupings: (number | null)[]): string {
  const { embeddings, colorings, count, total } = viewer.payload;
  const { embedding, selection } = viewer.store.state;
  const { neighbors } = embeddings[embedding];
  const reached = reach(viewer, embedding);
  if (!neighbors || !reached) return "This result has no lists of neighbours.";
  const { listed, outside } = reached;
  if (!listed) return "None of their neighbours in the data is in this page's sample.";
  const sampled = count < total ? " that are in this page's sample" : "";
  const whose = `their ${neighbors.k > 1 ? `${neighbors.k} ` : ""}nearest neighbours in the data${sampled}`;
  const chance = `chance is ${formatShare((selection.length - 1) / (count - 1))}`;
  if (!outside.length) return `All of ${whose} are in the selection; ${chance}.`;
  const inside = `Of ${whose}, ${formatShare(1 - outside.length / listed)} are in the selection; ${chance}.`;
  const ways = groupings
    .filter(
      (coloring): coloring is number => coloring !== null && colorings[coloring].scale.kind === "classes",
    )
    .map((coloring) => leads(viewer, coloring, outside, listed));
  return ways.length ? `${inside} The others lead to ${ways.join("; by label, to ")}.` : inside;
}
