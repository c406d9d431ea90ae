const QUIET_MS = 250;

/** Draws things only when they have changed: those on screen in the next frame, the rest when all is quiet. */
export class Redraws {
  /** A canvas's pixels to a CSS pixel, while `drawNow` wants other than the screen's. */
  private forced?: number;
  private draws = new Map<Element, () => void>();
  private stale = new Set<Element>();
  private frame = 0;
  private timer = 0;
  private sizes = new WeakMap<Element, string>();
  private resizes = new ResizeObserver((entries) => {
    for (const { target } of entries) if (this.sizes.get(target) !== size(target)) this.request(target);
  });

  constructor(signal: AbortSignal) {
    addEventListener("scroll", () => this.schedule(), { signal, capture: true, passive: true });
    signal.addEventListener("abort", () => {
      this.resizes.disconnect();
      this.stale.clear();
    });
  }

  /** Keep `element` drawn at its size. Returns the way to ask for it again. */
  add(element: Element, draw: () => void): () => void {
    this.draws.set(element, draw);
    this.resizes.observe(element);
    this.request(element);
    return () => this.request(element);
  }

  get pixelRatio(): number {
    return this.forced ?? devicePixelRatio;
  }

  /** Draw all that is in `part`, wherever it is. */
  drawNow(part: Element, pixelRatio?: number): void {
    this.forced = pixelRatio;
    for (const element of this.draws.keys()) if (part.contains(element)) this.draw(element);
    this.forced = undefined;
  }

  private request(element: Element): void {
    this.stale.add(element);
    this.schedule();
  }

  private schedule(): void {
    if (this.frame || !this.stale.size) return;
    this.frame = requestAnimationFrame(() => {
      this.frame = 0;
      for (const element of [...this.stale].filter(onScreen)) this.draw(element);
      this.catchUp(QUIET_MS);
    });
  }

  private catchUp(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const [next] = this.stale;
      if (!next) return;
      this.draw(next);
      this.catchUp(0);
    }, delay);
  }

  private draw(element: Element): void {
    this.stale.delete(element);
    if (element.clientWidth) this.draws.get(element)?.();
    this.sizes.set(element, size(element));
  }
}

function size(element: Element): string {
  return `${element.clientWidth} ${element.clientHeight}`;
}

function onScreen(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}
