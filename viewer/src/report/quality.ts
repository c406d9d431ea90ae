// Rieck and Leitte's quality chart: the embeddings along the axis of one measure, the best on the left.
import { breakable, button, fill, html, nameParts, svg } from "../core/dom";
import { coloringName, words } from "../core/format";
import { colorKey, legend } from "../core/legend";
import { drawScores, scoreAxis } from "./charts/score-axis";
import type { Page } from "./page";
import { byReference } from "./rivals";
import { saveButton } from "./saving";
import { BETTER, markedScore, scoreFacts } from "./score-text";
import { factList } from "./tooltip";
import { miniature } from "./views/canvas";

const CARD = { least: 84, wrapped: 108, most: 150, gap: 8, padding: 10 };

/** The width that a card needs so that no word of any name is broken, up to the most that it may have. */
function widthForNames(names: string[], font: string): number {
  const ruler = Object.assign(html("canvas").getContext("2d") as CanvasRenderingContext2D, { font });
  const pieces = names.flatMap(nameParts).flatMap((part) => part.split(" "));
  const widest = Math.max(...pieces.map((piece) => ruler.measureText(piece).width));
  return Math.min(CARD.most, Math.ceil(widest) + CARD.padding);
}

/** Left edges for cards in order, each as near to its wish as the others allow. */
function spread(wishes: number[], pitch: number, last: number): number[] {
  // Pool neighbours that would overlap, and centre each pool on its wishes.
  const pools: { sum: number; count: number }[] = [];
  wishes.forEach((wish, i) => {
    const pool = { sum: wish - i * pitch, count: 1 };
    for (let before = pools.at(-1); before && before.sum / before.count > pool.sum / pool.count; ) {
      pool.sum += before.sum;
      pool.count += before.count;
      pools.pop();
      before = pools.at(-1);
    }
    pools.push(pool);
  });
  const slack = last - (wishes.length - 1) * pitch;
  const shifts = pools.flatMap(({ sum, count }) =>
    Array(count).fill(Math.max(0, Math.min(slack, sum / count))),
  );
  return shifts.map((shift, i) => shift + i * pitch);
}

function namedLegend({ report, store, viewer }: Page): HTMLElement {
  const name = html("span", { class: "note" });
  store.watch(["coloring"], ({ coloring }) =>
    fill(name, `Coloured by ${coloringName(report.colorings[coloring])}`),
  );
  return html("div", { class: "controls color-key" }, name, legend(viewer));
}

export function qualityChart(page: Page, visit: (embedding: number) => void): HTMLElement {
  const { report, store, tooltip } = page;
  const current = (embedding: number) =>
    report.embeddings[embedding].scores[report.measures[store.state.measure].key];
  const facts = (embedding: number) => () => [
    html("strong", {}, report.embeddings[embedding].name),
    factList(scoreFacts(current(embedding))),
  ];
  const cards = report.embeddings.map(({ name, reference }, embedding) => {
    const [rank, score] = [html("span", { class: "rank" }), html("span", { class: "note" })];
    const content = [
      miniature(page, embedding),
      html("strong", {}, breakable(name)),
      html("span", {}, rank, score),
      reference !== "" && html("small", {}, "against ", breakable(reference)),
    ];
    return {
      rank,
      score,
      element: tooltip.attach(
        button(content, () => visit(embedding)),
        facts(embedding),
      ),
    };
  });
  // Scores against different references do not compare, so each reference has an axis of its own.
  const axes = [...byReference(report)].map(([reference, members]) => ({
    members,
    title: reference !== "" && html("p", { class: "note" }, `Against ${reference}`),
    row: html("div", { class: "contenders" }),
    axis: svg("svg", { class: "chart", "aria-hidden": "true" }),
  }));
  const chart = html(
    "div",
    { class: "quality" },
    axes.map(({ title, row, axis }) => [title, row, axis]),
  );

  const drawAxis = ({ members, row, axis }: (typeof axes)[number]) => {
    const measure = report.measures[store.state.measure];
    const order = measure.order.filter((embedding) => members.includes(embedding));
    const scores = order.map(current);
    const ranks = scores.map(({ rank }) => rank ?? 0);
    const width = chart.clientWidth;
    const { x } = scoreAxis(measure, scores, width);
    const room = Math.floor((width + CARD.gap) / order.length) - CARD.gap;
    const names = report.embeddings.map(({ name }) => name);
    const needed = widthForNames(names, `600 12.5px ${getComputedStyle(row).fontFamily}`);
    const oneRow = room >= Math.max(CARD.least, needed);
    const side = oneRow ? Math.min(CARD.most, room) : Math.max(CARD.wrapped, needed);
    const wishes = scores.map(({ value }) => (value === null ? width : x(value)) - side / 2);
    const lefts = spread(wishes, side + CARD.gap, width - side);
    row.style.setProperty("--side", `${side}px`);
    row.classList.toggle("wrapped", !oneRow);
    order.forEach((embedding, place) => {
      const { rank, score, element } = cards[embedding];
      const { value } = scores[place];
      rank.textContent = value === null ? "" : String(ranks[place]);
      score.textContent = value === null ? "not scored" : markedScore(scores[place]);
      const before = place ? lefts[place - 1] + side : 0;
      element.style.marginLeft = oneRow ? `${lefts[place] - before}px` : "";
      row.append(element);
    });

    const middles = oneRow ? lefts.map((left) => left + side / 2) : [];
    for (const [place, mark] of drawScores(axis, measure, scores, ranks, width, middles).entries()) {
      tooltip.attach(mark, facts(order[place]));
    }
  };

  const draw = () => axes.forEach(drawAxis);

  const meaning = html("span", { class: "meaning" });
  const redraw = page.redraws.add(chart, draw);
  // Drawn at once, since its height decides where everything below it goes.
  queueMicrotask(() => chart.clientWidth && draw());
  store.watch(["measure"], ({ measure }) => {
    const { summary, direction } = report.measures[measure];
    fill(meaning, `${summary} ${BETTER[direction]}`);
    redraw();
  });
  const save = saveButton(page, "the quality chart", () => ({
    title: `The pictures by ${words(report.measures[store.state.measure].key)}`,
    variant: [report.measures[store.state.measure].key, coloringName(report.colorings[store.state.coloring])],
    details: [meaning.textContent, `coloured by ${coloringName(report.colorings[store.state.coloring])}`],
    body: chart,
    legend: () => colorKey(page.viewer),
  }));
  return html(
    "div",
    { class: "quality-chart" },
    html("div", { class: "controls" }, page.measureMenu(), meaning, save),
    chart,
    namedLegend(page),
  );
}
