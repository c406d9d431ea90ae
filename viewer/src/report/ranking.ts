import { format } from "d3-format";
import { formatNumber, words } from "../core/format";
import type { Direction, Measure, Score } from "../core/payload";
import type { Report } from "./types";

const ROUNDING_ERROR = 1e-12;

export const BETTER: Record<Direction, string> = {
  higher: "Higher is better.",
  lower: "Lower is better.",
  zero: "Nearer to zero is better.",
};

/** Lower is better; a missing score is worst. */
function badness({ value }: { value: number | null }, direction: Direction): number {
  if (value === null) return Number.MAX_VALUE;
  return direction === "higher" ? -value : direction === "zero" ? Math.abs(value) : value;
}

/** The embeddings from best to worst. */
export function ranked({ embeddings }: Report, { key, direction }: Measure): number[] {
  const of = (embedding: number) => badness(embeddings[embedding].scores[key], direction);
  return [...embeddings.keys()].sort((a, b) => of(a) - of(b));
}

export function atChance(score: Score, direction: Direction): boolean {
  if (score.value === null || score.chance === null) return false;
  return badness(score, direction) >= badness({ value: score.chance }, direction);
}

/** The best against one reference. Where the measure decides they are the verdict's, which knows who is tied. */
export function leaders(report: Report, measure: Measure, against: string): string[] {
  const embeddings = report.embeddings.filter(({ reference }) => reference === against);
  if (embeddings.length < 2) return [];
  const decided = report.verdict.find((entry) => entry.measure === measure.key);
  if (decided) return decided.best.filter((best) => embeddings.some(({ name }) => name === best));
  const values = embeddings.map(({ scores }) => badness(scores[measure.key], measure.direction));
  const least = Math.min(...values);
  if (values.every((value) => value === least)) return [];
  return embeddings
    .filter(({ scores }, i) => values[i] === least && !atChance(scores[measure.key], measure.direction))
    .map(({ name }) => name);
}

/** For an axis. */
export function measureTitle({ key, direction }: Measure): string {
  return `${words(key)} (${BETTER[direction].toLowerCase().slice(0, -1)})`;
}

/** Three decimals where that suits the value, or the score it stands `beside`, so that a column lines up. */
export function scoreText(value: number | null, beside: number | null = value): string {
  const size = Math.max(Math.abs(value ?? Number.NaN), Math.abs(beside ?? 0));
  if (value === null || size >= 1000 || (size > ROUNDING_ERROR && size < 0.002)) return formatNumber(value);
  return format(size < 100 ? ".3f" : ".1f")(value);
}

export function markedScore({ value, estimated }: Score): string {
  return `${estimated && value !== null ? "≈ " : ""}${scoreText(value)}`;
}

export function hasInterval(score: Score): score is Score & { low: number; high: number } {
  return score.low !== null && score.high !== null && score.low < score.high;
}

/** An interval that the measure's range cuts short has two different sides. */
export function spreadText(score: Score): string | null {
  if (score.value === null || !hasInterval(score)) return null;
  const [below, above] = [score.value - score.low, score.high - score.value];
  const [down, up] = [below, above].map((side) => scoreText(side, score.value));
  return down === up || Math.abs(above - below) <= 1e-6 * above ? `± ${up}` : `+${up} / −${down}`;
}

export function scoreFacts(score: Score): [string, string][] {
  const facts: [string, string][] = [[score.estimated ? "estimate" : "score", scoreText(score.value)]];
  if (hasInterval(score)) facts.push(["95% interval", `${scoreText(score.low)} to ${scoreText(score.high)}`]);
  return [...facts, ["chance", scoreText(score.chance)]];
}
