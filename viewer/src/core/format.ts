import { format } from "d3-format";
import type { Coloring, Direction } from "./payload";

export const formatCount = format(",d");
export const ARROWS: Record<Direction, string> = { higher: "↑", lower: "↓", zero: "→0" };
const ACRONYMS = /\b(rnx|auc|lcmc|mrre|kl|l1|ca|ami|nmi|dbscan)\b/g;
const short = format(".3~e");

/** `digits` significant digits, with no exponent at everyday sizes. */
export function formatNumber(value: number | null, digits = 3): string {
  if (value === null || Number.isNaN(value)) return "–";
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-4 || size >= 1e15)) return short(value);
  return format(size >= 10 ** digits ? ",.0f" : `.${digits}~r`)(value);
}

/** Both ends to about a hundredth of the width between them, so that a narrow range keeps its digits. */
export function formatRange(low: number, high: number): string {
  const magnitude = (value: number) => Math.floor(Math.log10(Math.abs(value)));
  const step = 10 ** (magnitude(high - low || high || 1) - 2);
  const digits = (value: number) => Math.max(1, Math.min(15, magnitude(value || step) - magnitude(step) + 1));
  const ends = [low, high].map((end) => Math.round(end / step) * step);
  return ends.map((end) => formatNumber(end, digits(end))).join(" to ");
}

/** Whole percents, but never all or nothing unless it is so. */
export function formatShare(share: number): string {
  if (share > 0 && share < 0.01) return "under 1%";
  return share > 0.99 && share < 1 ? "over 99%" : `${Math.round(100 * share)}%`;
}

/** Items within a sentence: "a, b and c". */
export function listing(items: string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : items.join();
}

export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** A measure's or purpose's name as words. */
export function words(key: string): string {
  // What is in brackets is a parameter, as the user wrote it.
  return key.replace(/^[^(]*/, (name) =>
    name
      .replaceAll("_", " ")
      .replace("neighbor", "neighbour")
      .replace(ACRONYMS, (word) => word.toUpperCase()),
  );
}

/** A user's column keeps its name exactly. */
export function coloringName({ group, label }: Coloring): string {
  return group === "errors" ? words(label) : label;
}
