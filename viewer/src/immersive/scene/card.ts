import { Vector3 } from "three";
import type { Atlas } from "../../core/atlas";
import { NEIGHBOR_COLORS, NEIGHBOR_KINDS } from "../../core/neighbors";
import type { Viewer } from "../../core/viewer";
import { Board } from "./board";

const [MARGIN, LINE, PICTURE] = [24, 38, 256];

/** One point's name, picture, label and errors. */
export class Card extends Board {
  /** The height of what is written, as a share of the width. */
  filled = 1;
  private written = "";

  constructor(private viewer: Viewer) {
    super(480, 960);
    this.renderOrder = 3;
  }

  describe(point: number, embedding: number, atlas: Atlas | null): void {
    const { viewer, width } = this;
    const { selection, coloring } = viewer.store.state;
    const withSpokes = selection.length === 1 && selection[0] === point;
    const subject = [point, embedding, coloring, withSpokes, !atlas].join();
    if (subject === this.written) return;
    this.written = subject;

    const errors = viewer.errors.map((coloring) => viewer.fact(coloring, embedding, point));
    const top = 70 + (atlas ? PICTURE + 12 : 0);
    const lines = Math.floor((this.height - top) / LINE) - 2;
    const facts = [...new Map([...viewer.facts(point, embedding), ...errors])].slice(0, lines);
    const key = withSpokes && viewer.payload.embeddings[embedding].neighbors;
    const room = width - 2 * MARGIN;
    const bottom = top + LINE * (facts.length + (key ? 1 : 0)) + 18;
    this.filled = bottom / width;
    this.wipe(bottom);
    this.write(viewer.pointName(point), MARGIN, 40, room, { size: 30, bold: true, keepEnd: true });
    atlas?.draw(this.pen, point, (width - PICTURE) / 2, 70, PICTURE);
    facts.forEach(([name, value], i) => {
      this.entry(name, value, MARGIN, top + LINE * (i + 0.5), room);
    });
    if (!key) return;
    NEIGHBOR_KINDS.forEach((kind, i) => {
      const [x, y] = [MARGIN + [0, 130, 300][i], top + LINE * (facts.length + 0.5)];
      this.box(x, y - 2, 28, 4, NEIGHBOR_COLORS[kind]);
      this.write(kind, x + 38, y, room / 3);
    });
  }

  /** Beside `target` as seen from `head`, at one apparent size, and never farther than is easy to read. */
  hold(target: Vector3, head: Vector3): void {
    const away = Math.min(Math.max(0.9 * head.distanceTo(target), 0.4), 1.8);
    this.position.subVectors(target, head).setLength(away).add(head);
    this.lookAt(head);
    this.scale.setScalar(0.34 * away);
    this.position.add(new Vector3(0.1, 0.16, 0).multiplyScalar(away).applyQuaternion(this.quaternion));
  }
}
