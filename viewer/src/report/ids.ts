// Ids as people paste them: from a spreadsheet, a script, a printed list, or the page's own export.
import type { Viewer } from "../core/viewer";
import { printedLines } from "./printouts";

/** Text in double, single or curly quotes; or else what stands between separators. */
const ITEM = /"((?:[^"]|"")*)"|'([^']*)'(?=[\s,;\])]|$)|[“‘](.*?)[”’](?=[\s,;\])]|$)|([^\s,;][^\t,;]*)/g;
/** A row as the page names it; and a whole number as R writes it in code, or NumPy among floats. */
const [ROW, WHOLE] = [/^row +(\d+|\d{1,3}(?:,\d{3})+)$/i, /^(\d+)(?:L|\.)$/];
const EXPORT_HEADER = /^\ufeff?id[,;\t]row\s/;
/** The most words in an id that is found in a list that has only spaces between its ids. */
const MOST_WORDS = 8;

export interface Found {
  points: number[];
  /** What was listed, and is no id. */
  missing: string[];
  /** Whether no id matched, so that `points` only contain the query. */
  isPartial?: boolean;
}

function items(line: string): string[] {
  return Array.from(line.matchAll(ITEM), ([, double, single, curly, bare]) =>
    double === undefined ? (single ?? curly ?? bare.trim()) : double.replaceAll('""', '"'),
  );
}

export class Ids {
  private points = new Map<string, number[]>();
  private byRow = new Map<number, number[]>();

  constructor(private viewer: Viewer) {
    for (let point = 0; point < viewer.payload.count; point++) {
      this.byRow.set(viewer.row(point), [point]);
      const same = this.points.get(viewer.id(point));
      if (same) same.push(point);
      else this.points.set(viewer.id(point), [point]);
    }
  }

  /** The points with these ids; failing all of them, those whose id or shown text contains the query. */
  find(query: string): Found {
    const whole = this.named(query);
    if (whole) return { points: whole, missing: [] };
    const exported = EXPORT_HEADER.test(query);
    const lines = printedLines(query.replace(EXPORT_HEADER, ""), (item) => this.points.has(item));
    const parts = lines.flatMap((line) => this.inLine(line.trim(), exported));
    const points = parts.flatMap((part) => (typeof part === "string" ? [] : part));
    const missing = parts.filter((part) => typeof part === "string");
    if (points.length) return { points: [...new Set(points)], missing: [...new Set(missing)] };
    return { points: this.containing(query.toLowerCase()), missing: [], isPartial: true };
  }

  private named(id: string): number[] | undefined {
    // The export guards a formula with an apostrophe.
    const found = this.points.get(id) ?? this.points.get(id.replace(/^'/, "").replace(WHOLE, "$1"));
    return found ?? this.byRow.get(Number(id.match(ROW)?.[1].replaceAll(",", "")));
  }

  /** For each id of a line, its points, or itself if it has none. */
  private inLine(line: string, exported: boolean): (number[] | string)[] {
    const whole = this.named(line);
    if (whole) return [whole];
    const listed = items(line);
    // A line of the export is an id and its row, which tells repeated ids apart.
    const [id, row] = listed;
    const exact =
      listed.length === 2 && this.named(id)?.filter((point) => String(this.viewer.row(point)) === row);
    if (exact && exact.length > 0) return [exact];
    const wanted = exported ? listed.slice(0, 1) : listed;
    return wanted.filter(Boolean).flatMap((item) => {
      const points = this.named(item);
      return points ? [points] : this.inWords(item);
    });
  }

  /** Ids with only spaces between them, the longest first. */
  private inWords(item: string): (number[] | string)[] {
    const words = item.split(/\s+/);
    const parts: (number[] | string)[] = [];
    for (let at = 0, count = 0; at < words.length; at += count) {
      const run = () => this.named(words.slice(at, at + count).join(" "));
      for (count = Math.min(MOST_WORDS, words.length - at); count > 1 && !run(); ) count--;
      parts.push(run() ?? words[at]);
    }
    // "Sample 7" is not row 7.
    const known = parts.filter((part) => typeof part !== "string").length;
    return 2 * known > parts.length || (known > 0 && this.viewer.payload.ids) ? parts : [item];
  }

  private containing(text: string): number[] {
    const { ids, shown, count } = this.viewer.payload;
    // A part of a row number means nothing.
    const columns = [ids, ...shown.map((column) => "texts" in column && column.texts)].filter(Array.isArray);
    const points = Array.from({ length: count }, (_, point) => point);
    return points.filter((point) => columns.some((texts) => texts[point].toLowerCase().includes(text)));
  }
}
