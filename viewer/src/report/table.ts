import { button, type Child, html } from "../core/dom";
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

/** A table that is sorted by choosing a heading, and the other way round by choosing it again. */
export function sortableTable(
  label: string,
  columns: Column[],
  count: number,
  { foot, sortedBy }: { foot?: Child; sortedBy?: number } = {},
): HTMLElement {
  const rows = Array.from({ length: count }, (_, row) =>
    html(
      "tr",
      {},
      columns.map(({ cell }) => cell(row)),
    ),
  );
  const body = html("tbody", {}, rows);
  const sort = (column: number) => {
    const [heading, { numeric, key, descending }] = [headings[column], columns[column]];
    const falling = heading.ariaSort ? heading.ariaSort === "ascending" : descending;
    for (const other of headings) other.ariaSort = null;
    heading.ariaSort = falling ? "descending" : "ascending";
    const order = [...rows.keys()].sort((first, second) => {
      const [a, b] = [key(first), key(second)];
      if (a === null || b === null) return Number(a === null) - Number(b === null);
      return (falling ? -1 : 1) * (numeric ? Number(a) - Number(b) : collator.compare(String(a), String(b)));
    });
    for (const row of order) body.append(rows[row]);
  };
  const headings = columns.map(({ title, numeric, chosen }, column) => {
    const choose = () => {
      sort(column);
      chosen?.();
    };
    return html("th", { scope: "col", class: numeric && "number" }, button(title, choose));
  });
  if (sortedBy !== undefined) sort(sortedBy);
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
        html("td", { class: numeric && "number" }, special.get(name)?.(row) ?? text(rows[row][i])),
    };
  });
  return sortableTable(label, described, rows.length);
}
