import { breakable, button, type Child, html } from "../core/dom";
import type { Page } from "./page";
import { dataTable } from "./table";
import type { Table } from "./types";

const PIECES = "A group in one piece, at size 1, is shown whole and as wide as it should be. ";

/** The first column stays in view while the rest scroll, so it is the one that names the row. */
function groupFirst({ columns, rows }: Table): Table {
  const order = [...columns.keys()].sort(
    (a, b) => Number(columns[b] === "group") - Number(columns[a] === "group"),
  );
  return { columns: order.map((i) => columns[i]), rows: rows.map((row) => order.map((i) => row[i])) };
}

export function groupTable(page: Page, groups: Table): Child {
  const { report, viewer, store } = page;
  const cell = (row: number, column: string) => String(groups.rows[row][groups.columns.indexOf(column)]);
  const classNames = (coloring: number) => {
    const { scale } = report.colorings[coloring];
    return scale.kind === "classes" ? scale.names : [];
  };
  // The groups are the labels or, failing those, clusters that were added as the last column.
  const source = [report.labels ?? 0, ...[...report.colorings.keys()].reverse()].find((coloring) =>
    groups.rows.every((_, row) => classNames(coloring).includes(cell(row, "group"))),
  );
  const chooser = (row: number) => {
    if (source === undefined) return null;
    const choose = () => {
      store.set({ embedding: Math.max(0, page.embeddingNamed(cell(row, "embedding"))) });
      viewer.selectClass(source, classNames(source).indexOf(cell(row, "group")));
    };
    return button(breakable(cell(row, "group")), choose, { class: "link" });
  };
  const guide = [
    ["pieces", "size"].every((column) => groups.columns.includes(column)) && PIECES,
    source !== undefined && html("span", { class: "screen-only" }, "Choose a group to select its points."),
  ];
  return html(
    "div",
    { id: "groups" },
    html("h3", { tabindex: -1 }, "Groups"),
    html("p", { class: "note" }, guide),
    dataTable("Groups", groupFirst(groups), new Map([["group", chooser]]), 2),
  );
}
