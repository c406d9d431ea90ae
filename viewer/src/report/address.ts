import { deflateSync, inflateSync } from "fflate";
import { fromBase64, toBase64 } from "../core/packed";
import type { Viewer } from "../core/viewer";

// Browsers refuse more than about ten changes of the address a second.
const PAUSE_MS = 150;
const MOST_LISTED_ROWS = 40;

interface Part {
  read: () => string;
  write: (text: string) => void;
  /** What is left out of the address. */
  usual: string;
}

/** Keeps the view after the address's "#", so that a reload or a link restores it. */
export class Address {
  private parts = new Map<string, Part>();
  private started = false;
  private paused = false;
  private stale = false;

  /** `write` is given whatever the address holds, so it must pass over what it cannot use. */
  keep(key: string, read: Part["read"], write: Part["write"]): void {
    this.parts.set(key, { read, write, usual: read() });
    if (this.started) this.restore([key]);
  }

  keepMenu(key: string, select: HTMLSelectElement): void {
    const write = (text: string) => {
      const index = [...select.options].findIndex((option) => option.text === text);
      if (index < 0) return;
      select.selectedIndex = index;
      select.dispatchEvent(new Event("change"));
    };
    this.keep(key, () => select.selectedOptions[0].text, write);
    select.addEventListener("change", this.update);
  }

  keepToggle(key: string, toggle: HTMLButtonElement): void {
    this.keep(
      key,
      () => String(toggle.ariaPressed),
      () => toggle.click(),
    );
    toggle.addEventListener("click", this.update);
  }

  /** Until this is called the address is left alone, as a notebook's must be. */
  start(): void {
    this.started = true;
    this.restore(this.parts.keys());
    addEventListener("hashchange", () => this.restore(this.parts.keys()));
  }

  /** Call this after any change to a part. */
  update = (): void => {
    this.stale = this.started;
    queueMicrotask(() => this.flush());
  };

  private restore(keys: Iterable<string>): void {
    const given = new URLSearchParams(location.hash.slice(1));
    for (const key of keys) {
      const { read, write, usual } = this.parts.get(key) as Part;
      const text = given.get(key) ?? usual;
      if (text !== read()) write(text);
    }
  }

  private flush(): void {
    if (this.paused || !this.stale) return;
    [this.paused, this.stale] = [true, false];
    setTimeout(() => {
      this.paused = false;
      this.flush();
    }, PAUSE_MS);
    // A part that is not on the page yet keeps its entry.
    const entries = new URLSearchParams(location.hash.slice(1));
    for (const [key, { read, usual }] of this.parts) {
      const text = read();
      if (text === usual) entries.delete(key);
      else entries.set(key, text);
    }
    const hash = String(entries);
    if (hash === location.hash.slice(1)) return;
    history.replaceState(null, "", Object.assign(new URL(location.href), { hash }));
  }
}

export function numbersText(numbers: number[]): string {
  return numbers.map((number) => Number(number.toPrecision(8))).join("_");
}

/** Null unless the text is `count` numbers. */
export function parseNumbers(text: string, count: number): number[] | null {
  const numbers = text.split("_").map(Number);
  return numbers.length === count && numbers.every(Number.isFinite) ? numbers : null;
}

/** Keep what all views share. Names and rows of the data are written, which mean the same in any sample. */
export function keepState(address: Address, viewer: Viewer): void {
  const { store, payload } = viewer;
  const choices = {
    embedding: payload.embeddings.map(({ name }) => name),
    // A column may have the name of an error.
    coloring: payload.colorings.map(({ label, group }) => (group === "columns" ? `column.${label}` : label)),
    measure: payload.measures.map(({ key }) => key),
  };
  for (const [key, names] of Object.entries(choices) as [keyof typeof choices, string[]][]) {
    const write = (name: string) => names.includes(name) && store.set({ [key]: names.indexOf(name) });
    address.keep(key, () => names[store.state[key]], write);
  }
  let written = { selection: store.state.selection, text: "" };
  const read = () => {
    const { selection } = store.state;
    if (selection !== written.selection) written = { selection, text: rowsText(viewer) };
    return written.text;
  };
  address.keep("rows", read, (text) => store.select(pointsOf(viewer, text)));
  store.watch(["embedding", "coloring", "measure", "selection", "thumbnails"], address.update);
}

/** A few rows are listed. More are a "z" and a deflated bit for each row. */
function rowsText(viewer: Viewer): string {
  const rows = Array.from(viewer.store.state.selection, (point) => viewer.row(point));
  if (rows.length <= MOST_LISTED_ROWS) return rows.join("_");
  const bits = new Uint8Array(Math.ceil(viewer.payload.total / 8));
  for (const row of rows) bits[row >> 3] |= 1 << (row & 7);
  return `z${toBase64(deflateSync(bits)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

function pointsOf(viewer: Viewer, text: string): number[] {
  const points = Array.from({ length: viewer.payload.count }, (_, point) => point);
  if (!text.startsWith("z")) {
    const rows = new Set(text.split("_"));
    return points.filter((point) => rows.has(String(viewer.row(point))));
  }
  try {
    const deflated = fromBase64(text.slice(1).replaceAll("-", "+").replaceAll("_", "/"));
    const bits = inflateSync(deflated, { out: new Uint8Array(Math.ceil(viewer.payload.total / 8)) });
    return points.filter((point) => (bits[viewer.row(point) >> 3] >> (viewer.row(point) & 7)) & 1);
  } catch {
    return []; // The link was cut short.
  }
}
