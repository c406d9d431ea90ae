import { breakable, button, type Child, fill, html } from "../core/dom";
import { formatNumber, words } from "../core/format";
import type { Table } from "./types";

export interface Column {
  title: Child;
  numeric: boolean;
  /** What a row is sorted by; null goes last. */
  key: (row: number) => number | string | null;
  cell: (row: number) => HTMLElement;
  /** Whether the first sort puts the largest on top. */
  descending?: boolean;
  chosen?: () => void;
}

/** By column name, what to show for a row in place of its text. */
type Cells = Map<string, (row: number) => Child>;

const collator = new Intl.Collator("en", { numeric: true });

/** The rows that come first when sorted by a column, up to `most`. Equal ones keep their order. */
function leadingRows({ numeric, key }: Column, falling: boolean, count: number, most: number): number[] {
  const keys = Array.from({ length: count }, (_, row) => key(row));
  const compare = (first: number, second: number) => {
    const [a, b] = [keys[first], keys[second]];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return (falling ? -1 : 1) * (numeric ? Number(a) - Number(b) : collator.compare(String(a), String(b)));
  };
  // Sorting a few at a time spares sorting all of 200,000 points for the sake of 20.
  let leading: number[] = [];
  for (let row = 0; row < count; row++) {
    if (row >= 2 * most && compare(row, leading[most - 1]) >= 0) continue;
    if (leading.push(row) === 2 * most) leading = leading.sort(compare).slice(0, most);
  }
  return leading.sort(compare).slice(0, most);
}

/**
 * A table that is sorted by choosing a heading, and the other way round by choosing it again. With `most`,
 * all `count` rows are sorted, and only the first are shown.
 */
export function sortableTable(
  label: string,
  columns: Column[],
  count: number,
  { foot, sortedBy, most = count }: { foot?: Child; sortedBy?: number; most?: number } = {},
): HTMLElement {
  const body = html("tbody");
  const show = (rows: number[]) =>
    fill(
      body,
      rows.map((row) =>
        html(
          "tr",
          {},
          columns.map(({ cell }) => cell(row)),
        ),
      ),
    );
  const sort = (column: number) => {
    const heading = headings[column];
    const falling = heading.ariaSort ? heading.ariaSort === "ascending" : columns[column].descending;
    for (const other of headings) other.ariaSort = null;
    heading.ariaSort = falling ? "descending" : "ascending";
    show(leadingRows(columns[column], falling ?? false, count, most));
  };
  const headings = columns.map(({ title, numeric, chosen }, column) => {
    const choose = () => {
      sort(column);
      chosen?.();
    };
    return html("th", { scope: "col", class: numeric && "number" }, button(title, choose));
  });
  if (sortedBy === undefined) show([...Array(most).keys()]);
  else sort(sortedBy);
  return html(
    "div",
    { class: "scroller", tabindex: 0, role: "region", "aria-label": label },
    html("table", {}, html("thead", {}, html("tr", {}, headings)), body, foot && html("tfoot", {}, foot)),
  );
}

/** With `decimals`, a column that has fractions gets so many, and lines up. */
export function dataTable(
  label: string,
  { columns, rows }: Table,
  special: Cells = new Map(),
  decimals?: number,
): HTMLElement {
  const described = columns.map((name, i): Column => {
    const numeric = rows.every((row) => row[i] === null || typeof row[i] === "number");
    const fractions = rows.some((row) => typeof row[i] === "number" && !Number.isInteger(row[i]));
    const text = (value: Table["rows"][number][number]) => {
      if (typeof value === "boolean") return value ? "yes" : "no";
      if (typeof value === "string") return value;
      return decimals && fractions && value !== null ? value.toFixed(decimals) : formatNumber(value);
    };
    return {
      title: words(name),
      numeric,
      key: (row) => (typeof rows[row][i] === "boolean" ? text(rows[row][i]) : rows[row][i]),
      cell: (row) =>
        html("td", { class: numeric && "number" }, special.get(name)?.(row) ?? breakable(text(rows[row][i]))),
    };
  });
  return sortableTable(label, described, rows.length);
}
