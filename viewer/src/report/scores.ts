import { html } from "../core/dom";
import { ARROWS, words } from "../core/format";
import type { Measure } from "../core/payload";
import type { Page } from "./page";
import {
  atChance,
  BETTER,
  hasInterval,
  leaders,
  markedScore,
  scoreFacts,
  scoreText,
  spreadText,
} from "./ranking";
import { type Column, sortableTable } from "./table";
import { factList } from "./tooltip";

function scoreColumn({ report, store, tooltip }: Page, measure: Measure, index: number): Column {
  const { direction } = measure;
  const score = (embedding: number) => report.embeddings[embedding].scores[measure.key];
  const key = (embedding: number) => {
    const { value } = score(embedding);
    return value !== null && direction === "zero" ? Math.abs(value) : value;
  };
  const references = [...new Set(report.embeddings.map(({ reference }) => reference))];
  const bestAgainst = new Map(
    references.map((reference) => [reference, leaders(report, measure, reference)]),
  );
  const cell = (embedding: number) => {
    const here = score(embedding);
    const best = bestAgainst.get(report.embeddings[embedding].reference) ?? [];
    const leads = best.includes(report.embeddings[embedding].name);
    const remarks = [spreadText(here), leads && best.length > 1 && "tied"];
    const element = html(
      "td",
      { class: leads ? "number best" : "number" },
      atChance(here, direction) && html("span", { class: "at-chance" }, "! "),
      markedScore(here),
      remarks.map((remark) => remark && html("small", {}, remark)),
    );
    return tooltip.attach(element, () => factList(scoreFacts(here)));
  };
  const decided = report.verdict.filter((entry) => entry.measure === measure.key);
  const title = html(
    "span",
    { title: `${measure.key}: ${measure.summary}` },
    decided.map(({ purpose }) => html("small", { class: "decides" }, `decides ${words(purpose)}`)),
    `${words(measure.key)}\u00a0${ARROWS[direction]}`,
  );
  const chosen = () => store.set({ measure: index });
  return { title, numeric: true, key, cell, descending: direction === "higher", chosen };
}

function chanceCell({ report }: Page, { key }: Measure): HTMLElement {
  const levels = report.embeddings.flatMap(({ scores }) => scores[key].chance ?? []);
  const [low, high] = [Math.min(...levels), Math.max(...levels)].map((level) =>
    scoreText(level, report.embeddings[0].scores[key].value),
  );
  return html(
    "td",
    { class: "number" },
    levels.length ? [low, low !== high && html("small", {}, `to ${high}`)] : "–",
  );
}

/** Every score, and a line on each measure. */
export function scoreTable(page: Page): HTMLElement {
  const { embeddings, measures, firstMeasure } = page.report;
  const names: Column = {
    title: "embedding",
    numeric: false,
    key: (embedding) => embeddings[embedding].name,
    cell: (embedding) => {
      const { name, reference } = embeddings[embedding];
      const against = reference !== "" && html("small", {}, `against ${reference}`);
      return html("th", { scope: "row" }, html("span", {}, name), against);
    },
  };
  const columns = [names, ...measures.map((measure, index) => scoreColumn(page, measure, index))];
  const chance = html(
    "tr",
    {},
    html("th", { scope: "row" }, "chance"),
    measures.map((measure) => chanceCell(page, measure)),
  );
  const scores = embeddings.flatMap((embedding) => Object.values(embedding.scores));
  const key = [
    embeddings.length > 1 &&
      `The best score${embeddings[0].reference && " against each reference"} is shaded. ` +
        "Where a measure decides, so are those that are tied with it. ",
    embeddings.length > 1 && html("span", { class: "screen-only" }, "Choose a heading to sort by it. "),
    "Chance is what a picture that knows nothing of the data would score.",
    measures.some(({ key, direction }) =>
      embeddings.some(({ scores }) => atChance(scores[key], direction)),
    ) && " ! marks a score that is no better than its own chance.",
    scores.some(hasInterval) && " The small numbers give the 95% interval.",
    scores.some(({ estimated }) => estimated) && " ≈ marks an estimate, from a sample or an approximation.",
  ];
  const glossary = measures.map(({ key, summary, direction, source }) =>
    html("li", { title: source }, html("strong", {}, words(key)), ` ${summary} ${BETTER[direction]}`),
  );
  return html(
    "div",
    { class: "scores" },
    sortableTable("All scores", columns, embeddings.length, { foot: chance, sortedBy: 1 + firstMeasure }),
    html("p", { class: "note" }, key),
    html("ul", { class: "glossary" }, glossary),
  );
}
