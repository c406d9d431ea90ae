import { type Ray, Raycaster } from "three";
import { ARROWS, coloringName, formatNumber, words } from "../../core/format";
import type { Viewer } from "../../core/viewer";
import { Board, SOFT } from "./board";
import { ACCENT } from "./marks";

const [WIDTH, MARGIN, ROW, LINE] = [900, 30, 84, 38];
const ROOM = WIDTH - 2 * MARGIN;
const [MOST_CLASSES, SCORES_A_PAGE] = [24, 20];

interface Key {
  x: number;
  y: number;
  width: number;
  press: () => void;
}

export interface PanelActions {
  turn(what: "embedding" | "coloring", by: number): void;
  buttons: [label: string, press: () => void][];
}

/** The embedding, the colouring with its legend, and the scores. With `actions`, it has buttons for a ray. */
export class Panel extends Board {
  private keys: Key[] = [];
  private aimed = -1;
  private page = 0;
  private bottom = 0;
  private written = "";

  constructor(
    private viewer: Viewer,
    private actions?: PanelActions,
  ) {
    super(WIDTH, 1200);
  }

  /** How far along the ray the panel is, if at all, and what pressing there does. */
  aim(ray: Ray): { distance: number; key: number; press?: () => void } | null {
    const [hit] = this.visible ? new Raycaster(ray.origin, ray.direction).intersectObject(this) : [];
    if (!hit?.uv) return null;
    const [x, y] = [hit.uv.x * this.width, (1 - hit.uv.y) * this.height];
    const key = this.keys.findIndex(
      (at) => x >= at.x && x <= at.x + at.width && Math.abs(y - at.y) <= ROW / 2,
    );
    return y > this.bottom ? null : { distance: hit.distance, key, press: this.keys[key]?.press };
  }

  update(embedding: number, aimed = -1): void {
    const { payload, store } = this.viewer;
    const subject = [embedding, store.state.coloring, aimed, this.page].join();
    if (subject === this.written) return;
    [this.written, this.aimed, this.keys] = [subject, aimed, []];

    const coloring = payload.colorings[store.state.coloring];
    const legend = this.legendEntries();
    const scores = this.scores(embedding);
    const pages = Math.ceil(scores.length / SCORES_A_PAGE);
    const listed = scores.slice((this.page % pages) * SCORES_A_PAGE).slice(0, SCORES_A_PAGE);
    const buttons = [...(this.actions?.buttons ?? [])];
    if (this.actions && pages > 1) buttons.unshift(["More scores", () => this.page++]);

    const legendTop = 20 + 2 * ROW;
    const scoresTop = legendTop + LINE * (legend.length ? Math.ceil(legend.length / 3) : 2) + 28;
    const buttonsTop = scoresTop + LINE * Math.ceil(listed.length / 2) + 12;
    this.bottom = buttonsTop + (buttons.length ? ROW : 0) + 16;
    this.wipe(this.bottom);
    this.chooser("embedding", "Embedding", payload.embeddings[embedding].name, 16 + ROW / 2);
    this.chooser("coloring", "Colour by", coloringName(coloring), 16 + 1.5 * ROW);
    if (!legend.length) this.ramp(legendTop);
    legend.forEach(([name, color], i) => {
      const [x, y] = [MARGIN + (i % 3) * (ROOM / 3), legendTop + LINE * (Math.floor(i / 3) + 0.5)];
      this.box(x, y - 10, 20, 20, color);
      this.write(name, x + 32, y, ROOM / 3 - 44, { size: 24 });
    });
    this.box(MARGIN, scoresTop - 14, ROOM, 0, "#e1e3e8");
    listed.forEach(([name, value], i) => {
      const y = scoresTop + LINE * (Math.floor(i / 2) + 0.5);
      this.entry(name, value, MARGIN + (i % 2) * (ROOM / 2 + 20), y, ROOM / 2 - 20);
    });
    const pitch = (ROOM + 14) / buttons.length;
    buttons.forEach(([label, press], i) => {
      this.key(label, MARGIN + i * pitch, buttonsTop + ROW / 2, pitch - 14, press);
    });
  }

  private scores(embedding: number): [string, string][] {
    const { measures, embeddings } = this.viewer.payload;
    return measures.map(({ key, direction }) => {
      const { text, estimated } = embeddings[embedding].scores[key];
      return [`${words(key)} ${ARROWS[direction]}`, (estimated ? "≈" : "") + text];
    });
  }

  private legendEntries(): [string, string][] {
    const { payload, store } = this.viewer;
    const { scale, missing } = payload.colorings[store.state.coloring];
    const names = scale.kind === "classes" ? scale.names : [];
    const entries = names.slice(0, MOST_CLASSES).map((name, i): [string, string] => [name, scale.colors[i]]);
    if (names.length > MOST_CLASSES) entries.push([`and ${names.length - MOST_CLASSES} more`, "#fff"]);
    if (names.length && missing) entries.push([missing, payload.missingColor]);
    return entries;
  }

  private ramp(top: number): void {
    const { scale } = this.viewer.payload.colorings[this.viewer.store.state.coloring];
    if (scale.kind !== "ramp") return;
    const gradient = this.pen.createLinearGradient(MARGIN, 0, MARGIN + ROOM, 0);
    scale.colors.forEach((color, i) => {
      gradient.addColorStop(i / (scale.colors.length - 1), color);
    });
    this.pen.fillStyle = gradient;
    this.pen.fillRect(MARGIN, top + 10, ROOM, 20);
    [scale.low, scale.high].forEach((end, i) => {
      const text = [scale.clipped[i] && "≤≥"[i], formatNumber(end), scale.ends?.[i]]
        .filter(Boolean)
        .join(" ");
      const style = { size: 24, color: SOFT, align: i ? "right" : "left" } as const;
      this.write(text, MARGIN + i * ROOM, top + 1.5 * LINE, ROOM / 2, style);
    });
  }

  private chooser(what: "embedding" | "coloring", label: string, value: string, y: number): void {
    const { actions } = this;
    this.write(label, MARGIN, y, 170, { size: 28, color: SOFT });
    this.write(value, 210, y, actions ? 450 : 660, { size: 38, bold: true });
    if (!actions) return;
    this.key("‹", 676, y, 90, () => actions.turn(what, -1), 48);
    this.key("›", 780, y, 90, () => actions.turn(what, 1), 48);
  }

  private key(label: string, x: number, y: number, width: number, press: () => void, size = 28): void {
    const aimed = this.keys.length === this.aimed;
    this.box(x, y - 34, width, 68, aimed ? ACCENT : "#e7f0f8", ACCENT);
    this.write(label, x + width / 2, y, width - 12, {
      size,
      color: aimed ? "#fff" : ACCENT,
      align: "center",
    });
    this.keys.push({ x, y, width, press });
  }
}
