import type { Atlas } from "../core/atlas";
import { type Child, fill, html, menu } from "../core/dom";
import { words } from "../core/format";
import type { State } from "../core/store";
import type { Fact, Viewer } from "../core/viewer";
import { Address, keepState } from "./address";
import { Redraws } from "./redraws";
import { factList, type Pointer, Tooltip } from "./tooltip";
import type { Report } from "./types";
import { PointRenderer } from "./views/renderer";

/** Frames the selection, and returns the way back. */
export type Zoom = () => () => void;

/** What the sections of one report share. */
export class Page {
  readonly report: Report;
  readonly store: Viewer["store"];
  readonly redraws: Redraws;
  readonly renderer: PointRenderer;
  readonly tooltip = new Tooltip();
  readonly address = new Address();
  /** One for each view. */
  readonly zooms: Zoom[] = [];
  /** Null until it has loaded, and where there are no thumbnails. */
  atlas: Atlas | null = null;
  private painted = new Map<string, Uint8Array>();

  constructor(
    readonly viewer: Viewer<Report>,
    readonly signal: AbortSignal,
  ) {
    this.report = viewer.payload;
    this.store = viewer.store;
    this.redraws = new Redraws(signal);
    this.renderer = new PointRenderer(this.report.count, signal);
    this.store.watch(["coloring"], () => this.painted.clear());
    this.store.watch(["coloring", "embedding", "selection"], () => this.tooltip.hide());
    const scrolled = () => {
      if (!this.tooltip.isLeftBehind) return;
      this.tooltip.hide();
      this.store.set({ hover: null });
    };
    addEventListener("scroll", scrolled, { signal, capture: true, passive: true });
    keepState(this.address, viewer);
    viewer.atlas().then((atlas) => {
      this.atlas = atlas;
    });
  }

  colors(embedding: number, coloring = this.store.state.coloring): Uint8Array {
    const key = `${embedding} ${coloring}`;
    const colors = this.painted.get(key) ?? this.viewer.colors(coloring, embedding);
    this.painted.set(key, colors);
    return colors;
  }

  /** Fill `host` when it is first seen, and again only after `keys` change, so that it keeps focus and sort. */
  follow(host: HTMLElement, keys: (keyof State)[], content: (page: Page) => Child): void {
    let stale = true;
    const redraw = this.redraws.add(host, () => {
      if (stale) fill(host, content(this));
      stale = false;
    });
    const renew = () => {
      stale = true;
      redraw();
    };
    this.store.watch(keys, renew);
    this.viewer.atlas().then(renew);
  }

  seriesColor(index: number): string {
    return this.report.seriesColors[index % this.report.seriesColors.length];
  }

  /** Show or hide the tooltip for a point. */
  describe = (pointer: Pointer, point: number | null, embedding: number, more: Fact[] = []): void => {
    if (point === null) this.tooltip.hide();
    else this.tooltip.show(pointer, this.pointFacts(point, embedding, more));
  };

  pointFacts(point: number, embedding: number, more: Fact[] = []): Child {
    const { viewer, atlas } = this;
    return [
      atlas?.picture(point),
      html("strong", {}, viewer.pointName(point)),
      factList([...new Map([...more, ...viewer.facts(point, embedding)])]),
    ];
  }

  embeddingNamed(name: string): number {
    return this.report.embeddings.findIndex((embedding) => embedding.name === name);
  }

  chooseMeasure(key: string): void {
    this.store.set({ measure: this.report.measures.findIndex((measure) => measure.key === key) });
  }

  measureMenu(): HTMLElement {
    const names = this.report.measures.map(({ key }) => words(key));
    return this.linkedMenu("Measure", "measure", names);
  }

  embeddingMenu(label: string): HTMLElement {
    const names = this.report.embeddings.map(({ name }) => name);
    return this.linkedMenu(label, "embedding", names);
  }

  linkedMenu(label: string, key: "measure" | "embedding" | "coloring", options: string[]): HTMLElement {
    const { select, element } = menu(label, options, (index) => this.store.set({ [key]: index }));
    this.store.watch([key], (state) => {
      select.value = String(state[key]);
    });
    return element;
  }
}

export function section(id: string, title: string, lead: Child, ...content: Child[]): HTMLElement {
  return html(
    "section",
    { id, "aria-labelledby": `${id}-title` },
    html("h2", { id: `${id}-title`, tabindex: -1 }, title),
    lead && html("p", { class: "lead" }, lead),
    content,
  );
}

/** Scroll a part to the top of the window, but below the toolbar or selection bar that will stay there. */
export function reveal(part: Element): void {
  const toolbar = part.parentElement?.closest("section")?.querySelector<HTMLElement>(".toolbar");
  const bar = part.closest(".report")?.querySelector<HTMLElement>(".selection.active");
  const covering = toolbar && getComputedStyle(toolbar).position === "sticky" ? toolbar : bar;
  (part as HTMLElement).style.scrollMarginTop = `${(covering?.offsetHeight ?? 0) + 8}px`;
  part.scrollIntoView();
}

export function goTo(part: Element): void {
  reveal(part);
  part.querySelector<HTMLElement>("h2, h3")?.focus({ preventScroll: true });
}
