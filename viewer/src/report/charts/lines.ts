import { html, svg } from "../../core/dom";
import { formatNumber } from "../../core/format";
import type { Page } from "../page";
import { intervalEnds, measureTitle, scoreFacts, scoreText } from "../score-text";
import { factList } from "../tooltip";
import type { Sweep } from "../types";
import { type Chart, frame, keyEntry, nearestPlace, type Place, padded, polyline } from "./frame";

// More lines than this cannot be told apart by colour.
const MOST_COLORED = 8;

export function curves({ report, store, tooltip }: Page): Chart {
  const lines = report.diagnostics.flatMap(({ curve }, embedding) => (curve ? { ...curve, embedding } : []));
  const colored = report.embeddings.length <= MOST_COLORED;
  const isCurrent = (embedding: number) => embedding === store.state.embedding;
  const color = (embedding: number) => {
    if (colored) return report.seriesColors[embedding];
    return isCurrent(embedding) ? report.seriesColors[0] : report.missingColor;
  };
  const draw = (host: HTMLElement) => {
    const lowest = Math.min(0, ...lines.flatMap(({ values }) => values.filter((value) => value !== null)));
    const range = [1, Math.max(2, ...lines.flatMap(({ K }) => K))];
    const currentLast = lines.toSorted(
      (a, b) => Number(isCurrent(a.embedding)) - Number(isCurrent(b.embedding)),
    );
    let across: Place = Number;
    const chart = frame(
      host,
      { title: "neighbourhood size K", range, logarithmic: true },
      { title: "R_NX", range: [lowest, 1] },
      (x, y) => {
        across = x;
        return currentLast.map(({ K, values, embedding }) => {
          const points = values.flatMap((value, i) => (value === null ? [] : [[x(K[i]), y(value)]]));
          const style = { stroke: color(embedding), "stroke-width": isCurrent(embedding) ? 3 : 1.5 };
          const line = polyline(points, style);
          line.addEventListener("click", () => store.set({ embedding }));
          return line;
        });
      },
    );
    const named = lines.filter(({ embedding }) => colored || isCurrent(embedding));
    tooltip.attach(chart, (pointer) =>
      factList(
        named.map(({ K, values, embedding }) => {
          const at = nearestPlace(chart, pointer, K.map(across));
          return [report.embeddings[embedding].name, `${scoreText(values[at])} at K = ${K[at]}`];
        }),
      ),
    );
    return [
      named.map(({ embedding }) => keyEntry(color(embedding), report.embeddings[embedding].name)),
      !colored && keyEntry(report.missingColor, "the others"),
    ];
  };
  const guide = "Neighbours kept at every scale, from the nearest to all: 1 is perfect and 0 is chance.";
  return { title: "R_NX curves", guide, follows: ["embedding"], draw };
}

export function sweep(page: Page, { parameter, lines, logarithmic }: Sweep): Chart {
  const { report, store, tooltip } = page;
  const color = (line: number) => page.seriesColor(line);
  const draw = (host: HTMLElement) => {
    const measure = report.measures[store.state.measure];
    const series = lines.map(({ values, embeddings }) =>
      embeddings.flatMap((name, i) => {
        const embedding = page.embeddingNamed(name);
        const score = report.embeddings[embedding].scores[measure.key];
        return score.value === null ? [] : { name, embedding, score, at: values[i], value: score.value };
      }),
    );
    const settings = [...new Set(lines.flatMap(({ values }) => values))];
    const across = {
      title: parameter,
      logarithmic,
      range: logarithmic ? padded(settings.map(Math.log)).map(Math.exp) : padded(settings),
      ticks: settings.length > 8 ? undefined : settings.map((at): [number, string] => [at, formatNumber(at)]),
    };
    const range = padded(series.flat().flatMap(({ score }) => [score.value, ...intervalEnds(score)]));
    frame(host, across, { title: measureTitle(measure), range }, (x, y) =>
      series.map((points, line) => [
        polyline(
          points.map(({ at, value }) => [x(at), y(value)]),
          { stroke: color(line), "stroke-width": 1.5 },
        ),
        points.map(({ name, embedding, score, at, value }) => {
          const [low, high] = intervalEnds(score);
          const mark = svg(
            "g",
            { class: "choice", fill: color(line), stroke: color(line) },
            high !== undefined && svg("path", { d: `M${x(at)},${y(low)}V${y(high)}` }),
            svg("circle", { cx: x(at), cy: y(value), r: embedding === store.state.embedding ? 5.5 : 3.5 }),
          );
          mark.addEventListener("click", () => store.set({ embedding }));
          return tooltip.attach(mark, () => [html("strong", {}, name), factList(scoreFacts(score))]);
        }),
      ]),
    );
    return lines.map(({ name }, line) => keyEntry(color(line), name));
  };
  const guide = "Each dot is one setting; a bar is its 95% interval.";
  return { title: `Score against ${parameter}`, guide, follows: ["measure", "embedding"], draw };
}
