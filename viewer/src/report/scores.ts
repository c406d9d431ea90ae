import { breakable, html } from "../core/dom";
import { ARROWS, words } from "../core/format";
import type { Measure } from "../core/payload";
import type { Page } from "./page";
import { BETTER, markedScore, scoreFacts, spreadText } from "./score-text";
import { type Column, sortableTable } from "./table";
import { factList } from "./tooltip";

function scoreColumn({ report, store, tooltip }: Page, measure: Measure, index: number): Column {
  const { direction } = measure;
  const score = (embedding: number) => report.embeddings[embedding].scores[measure.key];
  const key = (embedding: number) => {
    const { value } = score(embedding);
    return value !== null && direction === "zero" ? Math.abs(value) : value;
  };
  const cell = (embedding: number) => {
    const here = score(embedding);
    const remarks = [spreadText(here), here.mark === "tied" && "tied"];
    const element = html(
      "td",
      { class: here.mark === "best" || here.mark === "tied" ? "number best" : "number" },
      here.mark === "at chance" && html("span", { class: "at-chance" }, "! "),
      markedScore(here),
      remarks.map((remark) => remark && html("small", {}, remark)),
    );
    return tooltip.attach(element, () => factList(scoreFacts(here)));
  };
  const decided = report.verdict.filter((entry) => entry.measure === measure.key);
  const purposes = [...new Set(decided.map(({ purpose }) => purpose))];
  const title = html(
    "span",
    { title: `${measure.key}: ${measure.summary}` },
    purposes.map((purpose) => html("small", { class: "decides" }, `decides ${words(purpose)}`)),
    `${words(measure.key)}\u00a0${ARROWS[direction]}`,
  );
  const chosen = () => store.set({ measure: index });
  return { title, numeric: true, key, cell, descending: direction === "higher", chosen };
}

function chanceCell({ chance }: Measure): HTMLElement {
  return html("td", { class: "number" }, chance);
}

/** Every score, and a line on each measure. */
export function scoreTable(page: Page): HTMLElement {
  const { embeddings, measures, firstMeasure } = page.report;
  const names: Column = {
    title: "embedding",
    numeric: false,
    key: (embedding) => embeddings[embedding].name,
    cell: (embedding) => {
      const { title, reference } = embeddings[embedding];
      const against = reference !== "" && html("small", {}, `against ${reference}`);
      return html("th", { scope: "row" }, html("span", {}, breakable(title)), against);
    },
  };
  const columns = [names, ...measures.map((measure, index) => scoreColumn(page, measure, index))];
  const chance = html(
    "tr",
    {},
    html("th", { scope: "row" }, "chance"),
    measures.map((measure) => chanceCell(measure)),
  );
  const scores = embeddings.flatMap((embedding) => Object.values(embedding.scores));
  const key = [
    embeddings.length > 1 &&
      `The best score${embeddings[0].reference && " against each reference"} is shaded. ` +
        "Where a measure decides a purpose, all the verdict's winners are shaded. ",
    embeddings.length > 1 && html("span", { class: "screen-only" }, "Choose a heading to sort by it. "),
    "Chance is what a picture that knows nothing of the data would score.",
    scores.some(({ mark }) => mark === "at chance") &&
      " ! marks a score that is no better than its own chance.",
    scores.some(({ interval }) => interval) && " The small numbers give the 95% interval.",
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
