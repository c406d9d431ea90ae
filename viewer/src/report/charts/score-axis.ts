import { ticks } from "d3-array";
import { fill, svg } from "../../core/dom";
import { formatNumber, words } from "../../core/format";
import type { Measure, Score } from "../../core/payload";
import { intervalEnds } from "../score-text";

const RADIUS = 9;
const LANE = 2 * RADIUS + 3;
const INSET = 24;
/** The least share of the axis that the scores and chance take. */
const LEAST_SHARE = 0.2;

function perfectScore({ direction, minimum, maximum }: Measure): number | null {
  if (direction === "higher") return maximum === 1 ? 1 : null;
  return direction === "zero" || minimum === 0 ? 0 : null;
}

/** The axis of the quality chart, with the best on the left. */
export function scoreAxis(measure: Measure, scores: Score[], width: number) {
  const values = scores.flatMap((score) => [score.value, score.chance, ...intervalEnds(score)]);
  const finite = values.filter((value) => value !== null);
  let [low, high] = [Math.min(...finite), Math.max(...finite)];
  // Reach to the perfect score, so that the distance from it shows, unless that would pile up the marks.
  const perfect = perfectScore(measure) ?? low;
  const reach = [Math.min(low, perfect), Math.max(high, perfect)];
  if (measure.direction === "zero" || high - low >= LEAST_SHARE * (reach[1] - reach[0])) [low, high] = reach;
  const margin = 0.03 * (high - low) || 0.5;
  const [from, to] = measure.direction === "higher" ? [high, low - margin] : [low, high + margin];
  return {
    x: (value: number) => INSET + ((value - from) / (to - from)) * (width - 2 * INSET),
    ticks: ticks(from, to, Math.max(2, width / 130)),
  };
}

/** The lowest lane for each stretch of the axis in which it meets no other. */
function lanes(stretches: number[][]): number[] {
  const taken: number[] = [];
  for (const [from, to] of stretches) {
    const blocked = taken.filter((_, other) => stretches[other][0] < to && from < stretches[other][1]);
    let lane = 0;
    while (blocked.includes(lane)) lane++;
    taken.push(lane);
  }
  return taken;
}

function chanceBand(scores: Score[], x: (value: number) => number, bottom: number, width: number) {
  const places = scores.flatMap(({ chance }) => (chance === null ? [] : [x(chance)]));
  if (!places.length) return null;
  const [from, to] = [Math.min(...places), Math.max(...places)];
  return svg(
    "g",
    { class: "chance" },
    svg("rect", { x: from, y: bottom - 44, width: to - from, height: 44 }),
    svg("line", { x1: from, x2: from, y1: bottom - 44, y2: bottom }),
    svg(
      "text",
      {
        x: Math.min((from + to) / 2, width - (from < to - 2 ? 60 : 24)),
        y: bottom - 49,
        "text-anchor": "middle",
      },
      from < to - 2 ? "chance, by embedding" : "chance",
    ),
  );
}

/** Draw `scores`, the best first, each joined to the middle of its card if `cards` are given. Returns the marks. */
export function drawScores(
  axis: SVGElement,
  measure: Measure,
  scores: Score[],
  ranks: number[],
  width: number,
  cards: number[],
) {
  const { x, ticks } = scoreAxis(measure, scores, width);
  const marks = scores.flatMap((score) => {
    if (score.value === null) return [];
    const [at, ends] = [x(score.value), intervalEnds(score).map(x)];
    return { at, ends, stretch: [Math.min(at - RADIUS, ...ends), Math.max(at + RADIUS, ...ends)] };
  });
  const lane = lanes(marks.map(({ stretch }) => stretch));
  const top = 54;
  const bottom = top + LANE * Math.max(0, ...lane) + RADIUS + 8;
  const y = (place: number) => bottom - RADIUS - 8 - LANE * lane[place];
  const leader = ({ at }: { at: number }, place: number) => {
    const [from, bend] = [cards[place], top - RADIUS - 4];
    const path = `M${from},2C${from},${bend / 2} ${at},${bend / 2} ${at},${bend}V${bottom}`;
    return svg("path", { class: "leader", d: path });
  };
  const dot = ({ at, ends }: (typeof marks)[number], place: number) =>
    svg(
      "g",
      { class: "mark", transform: `translate(0,${y(place)})` },
      ends.length > 0 && svg("path", { class: "interval", d: `M${ends[0]},-5v10m0,-5H${ends[1]}m0,-5v10` }),
      svg("circle", { cx: at, r: RADIUS }),
      svg("text", { x: at, y: 4 }, String(ranks[place])),
    );
  const tick = (value: number) => [
    svg("line", { class: "axis", x1: x(value), x2: x(value), y1: bottom, y2: bottom + 5 }),
    svg("text", { x: x(value), y: bottom + 19, "text-anchor": "middle" }, formatNumber(value, 6)),
  ];
  const dots = marks.map(dot);
  axis.setAttribute("height", String(marks.length ? bottom + 42 : 0));
  fill(
    axis,
    marks.length > 0 && [
      chanceBand(scores, x, bottom, width),
      cards.length > 0 && marks.map(leader),
      svg("line", { class: "axis", x2: width, y1: bottom, y2: bottom }),
      ticks.map(tick),
      measure.direction !== "zero" && svg("text", { class: "title", y: bottom + 38 }, "← better"),
      svg(
        "text",
        { class: "title", x: width / 2, y: bottom + 38, "text-anchor": "middle" },
        words(measure.key),
      ),
      dots,
    ],
  );
  return dots;
}
