// Scores in words. Who is best, tied or at chance comes decided in the payload.
import { format } from "d3-format";
import { formatNumber, words } from "../core/format";
import type { Direction, Measure, Score } from "../core/payload";

const ROUNDING_ERROR = 1e-12;

export const BETTER: Record<Direction, string> = {
  higher: "Higher is better.",
  lower: "Lower is better.",
  zero: "Nearer to zero is better.",
};

/** For an axis. */
export function measureTitle({ key, direction }: Measure): string {
  return `${words(key)} (${BETTER[direction].toLowerCase().slice(0, -1)})`;
}

/** Three decimals where that suits the value. */
export function scoreText(value: number | null): string {
  const size = Math.abs(value ?? 0);
  if (value === null || size >= 1000 || (size > ROUNDING_ERROR && size < 0.002)) return formatNumber(value);
  return format(size < 100 ? ".3f" : ".1f")(value);
}

export function markedScore({ text, estimated }: Score): string {
  return estimated ? `≈ ${text}` : text;
}

/** The ends of the interval that can be drawn: both, or none. */
export function intervalEnds({ interval }: Score): number[] {
  const ends = interval?.filter((end) => end !== null) ?? [];
  return ends.length === 2 ? ends : [];
}

export function spreadText({ sides: [above, below] }: Score): string | undefined {
  return below ? `+${above} / −${below}` : above && `± ${above}`;
}

export function scoreFacts(score: Score): [string, string][] {
  const facts: [string, string][] = [[score.estimated ? "estimate" : "score", score.text]];
  const ends = intervalEnds(score).map((end) => scoreText(end));
  if (ends.length) facts.push(["95% interval", ends.join(" to ")]);
  return [...facts, ["chance", scoreText(score.chance)]];
}
