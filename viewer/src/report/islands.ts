// The tables of islands and of gaps, for the chosen embedding.
import { button, type Child, html } from "../core/dom";
import { formatCount } from "../core/format";
import { type Page, section } from "./page";
import { dataTable } from "./table";
import type { Gap, Judged } from "./types";

const MOST_ISLANDS = 100;

function note(text: string): HTMLElement {
  return html("p", { class: "note" }, text);
}

function shortfall(listed: number, total: number, field: string): Child {
  const part = `${formatCount(listed)} of ${formatCount(total)}`;
  return listed < total && note(`${part} are listed. The result's table "${field}" has all.`);
}

function islandTable({ viewer }: Page, { islands }: Judged): Child {
  if (!islands.length) return null;
  const listed = islands.slice(0, MOST_ISLANDS);
  const hasNames = listed.some(({ portrait }) => portrait);
  const hasSuspects = listed.some(({ portrait }) => portrait?.suspect);
  const columns = [
    "island",
    ...(hasNames ? ["name"] : []),
    "answer",
    ...(hasSuspects ? ["may be"] : []),
    "points",
    "evidence",
  ];
  const rows = listed.map(({ answer, points, portrait, evidence }, number) => [
    `island ${number}`,
    ...(hasNames ? [portrait?.name ?? ""] : []),
    answer,
    ...(hasSuspects ? [portrait?.suspect ?? ""] : []),
    points,
    evidence,
  ]);
  const chooser = (island: number) =>
    button(`island ${island}`, () => viewer.selectClass(viewer.errorNamed("island") as number, island), {
      class: "link",
      title: "Select these points",
    });
  return [
    dataTable("Table of islands", { columns, rows }, new Map([["island", chooser]])),
    shortfall(listed.length, islands.length, "islands"),
  ];
}

function sides({ between, first, second }: Gap): string {
  if (between === "classes") return `"${first}" and "${second}"`;
  return `${between === "islands" ? "islands " : ""}${first} and ${second}`;
}

function gapTable({ gaps, gapCount }: Judged): Child {
  if (!gaps.length) return null;
  const columns = ["between", "in the picture", "in the data", "evidence"];
  const rows = gaps.map((gap) => [sides(gap), gap.shown, gap.in_data, gap.evidence]);
  return [
    html("h3", {}, "Gaps"),
    dataTable("Table of gaps", { columns, rows }),
    shortfall(gaps.length, gapCount, "gaps"),
  ];
}

function tables(page: Page): Child {
  const { headline, judged } = page.report.readings[page.store.state.embedding];
  return judged?.islands.length
    ? [islandTable(page, judged), gapTable(judged)]
    : [note(headline), judged && gapTable(judged)];
}

export function islandsSection(page: Page): HTMLElement | null {
  const { readings } = page.report;
  if (!readings.some(({ judged }) => judged?.islands.length)) return null;
  const host = html("div", { class: "island-tables" });
  page.follow(host, ["embedding"], tables);
  return section(
    "islands",
    "Islands and gaps",
    "A real island is apart in the data too. A false one is cut from a piece of the data that goes on elsewhere, " +
      "and a merged one joins sets that lie apart. A whole one is the main island, where no other lies apart " +
      "from it in the data. Undecided means that the evidence is too weak to say.",
    readings.length > 1 && html("div", { class: "controls" }, page.embeddingMenu("Islands of")),
    host,
  );
}
