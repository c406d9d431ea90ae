import { breakable, button, type Child, html } from "../core/dom";
import { formatCount, listing, plural, words } from "../core/format";
import { answerFigure } from "./answer/figure";
import { portraitCard } from "./answer/portrait";
import { codeCard } from "./code";
import { goTo, type Page } from "./page";
import { miniature } from "./views/canvas";

const MOST_NAMED = 3;
const MOST_FINDINGS = 4;

function decider(page: Page, measure: string, weighsFaults: boolean): HTMLElement {
  const chart = () => {
    page.chooseMeasure(measure);
    goTo(element.closest(".report")?.querySelector("#scores") ?? element);
  };
  const element = html(
    "span",
    { class: "note decider" },
    "Decided by ",
    button(words(measure), chart, { class: "link" }),
    weighsFaults && ", less the points cut off or merged",
  );
  return element;
}

/** A miniature that puts its embedding in the large picture. */
function showButton(page: Page, embedding: number): HTMLElement {
  const label = `Look at ${page.report.embeddings[embedding].name}`;
  const attributes = { class: "show", title: label, "aria-label": label };
  return button(miniature(page, embedding), () => page.store.set({ embedding }), attributes);
}

function card(
  page: Page,
  { purpose, reference, best, sentence, measure, weighsFaults }: Page["report"]["verdict"][number],
): HTMLElement {
  const named = best.length > MOST_NAMED ? best.slice(0, MOST_NAMED - 1) : best;
  const { embeddings } = page.report;
  const alone = embeddings.filter((each) => reference === "" || each.reference === reference).length === 1;
  const headline = alone
    ? [best.length ? "Beats chance" : "Do not rely on it"]
    : best.length
      ? named.map((name) => embeddings[page.embeddingNamed(name)].title)
      : ["None"];
  const winner = best.length ? page.embeddingNamed(best[0]) : -1;
  return html(
    "li",
    { class: best.length ? "card" : "card empty" },
    winner >= 0 && embeddings.length > 1 && showButton(page, winner),
    html(
      "div",
      { class: "winner" },
      html("span", { class: "eyebrow" }, `For ${words(purpose)}`),
      headline.map((name) => html("strong", {}, breakable(name))),
      named.length < best.length && html("span", { class: "note" }, `and ${best.length - named.length} more`),
    ),
    html("p", {}, sentence, " ", measure && decider(page, measure, weighsFaults)),
  );
}

/** The cards. Each reference has its own, under a title, so that their winners do not look tied. */
function cards(page: Page): Child {
  const { verdict, calls, embeddings } = page.report;
  const title = (reference: string) => {
    const names = embeddings.filter((each) => each.reference === reference).map(({ name }) => name);
    return html("li", { class: "against" }, `${listing(names)}, against ${reference}`);
  };
  return verdict.map((entry, place) => [
    entry.reference !== "" && entry.reference !== verdict[place - 1]?.reference && title(entry.reference),
    card(page, entry),
    calls?.purpose === entry.purpose && codeCard(calls),
  ]);
}

/** A list whose tail is folded away. */
function findings(sentences: string[], unfolded: number): Child {
  const shown = Math.max(MOST_FINDINGS, unfolded);
  const list = (part: string[]) =>
    html(
      "ul",
      { class: "sentences" },
      part.map((sentence) => html("li", {}, sentence)),
    );
  const rest = sentences.slice(shown);
  return [
    list(sentences.slice(0, shown)),
    rest.length > 0 &&
      html("details", {}, html("summary", {}, plural(rest.length, "more finding")), list(rest)),
  ];
}

export function verdictSection(page: Page): HTMLElement {
  const { title, reference, count, total, failures, embeddings, onStability } = page.report;
  const failed = Object.entries(failures).map(([name, reason]) => `${name} – ${reason}`);
  const others = failed.length - MOST_NAMED;
  const data = title === "data" ? "the data" : html("span", {}, title);
  const question =
    embeddings.length === 1
      ? ["How far to trust this picture of ", data]
      : ["Which picture of ", data, " to trust"];
  return html(
    "section",
    { id: "verdict", "aria-label": "Verdict" },
    html("h1", {}, question),
    html(
      "div",
      { class: "first-screen" },
      embeddings.length > 0 && answerFigure(page),
      html(
        "div",
        {},
        embeddings.length > 0 && portraitCard(page),
        html("ul", { class: "verdict" }, cards(page)),
        onStability.map((line) =>
          html("p", { class: "stability" }, html("span", { class: "eyebrow" }, "Stability"), line),
        ),
      ),
    ),
    page.report.findings.length > 0 && findings(page.report.findings, page.report.unfoldedFindings),
    html("p", { class: "lead" }, reference),
    count < total &&
      html(
        "p",
        { class: "caution" },
        `The pictures show a sample of ${formatCount(count)} of the ${formatCount(total)} points: the most ` +
          "distorted of each embedding, and a draw of the rest. The scores do not depend on it.",
      ),
    failed.length > 0 &&
      html(
        "p",
        { class: "caution" },
        html("strong", {}, "Not made or not scored"),
        [...failed.slice(0, MOST_NAMED), others > 0 && `and ${others} more, under Provenance`].map(
          (line) => line && [html("br"), line],
        ),
      ),
  );
}
