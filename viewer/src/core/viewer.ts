import { Atlas } from "./atlas";
import { coloringName, formatNumber } from "./format";
import { type Neighborhood, nearest } from "./neighbors";
import { unpack, unpackNumbers } from "./packed";
import type { Payload } from "./payload";
import { paint } from "./scales";
import { Store } from "./store";

const ERRORS = ["distortion", "false_neighbors", "missing_neighbors", "squeezed", "stretched", "torn"];

export type Fact = [name: string, value: string];

/** A result, decoded as it is needed, with the state that its views share. */
export class Viewer<P extends Payload = Payload> {
  readonly store: Store;
  private decodedPositions: Float32Array[] = [];
  private rankings: Uint32Array[] = [];
  private loadingAtlas?: Promise<Atlas | null>;

  constructor(readonly payload: P) {
    this.store = new Store({
      selection: new Uint32Array(),
      hover: null,
      embedding: payload.firstEmbedding,
      coloring: payload.firstColoring,
      measure: payload.firstMeasure,
      thumbnails: payload.thumbnails !== null,
    });
  }

  /** x, y and z of each point; an axis that the embedding lacks is 0. */
  positions(embedding: number): Float32Array {
    if (!this.decodedPositions[embedding]) {
      const { coordinates, dims } = this.payload.embeddings[embedding];
      const [given, axes] = [unpack(coordinates), Math.min(dims, 3)];
      const positions = new Float32Array(3 * this.payload.count);
      for (let axis = 0; axis < axes; axis++) {
        for (let i = 0; i < this.payload.count; i++) positions[3 * i + axis] = given[axes * i + axis];
      }
      this.decodedPositions[embedding] = positions;
    }
    return this.decodedPositions[embedding];
  }

  /** A number a point: a measure, a column's value or a class; NaN where there is none. */
  values(coloring: number, embedding: number): Float32Array | Float64Array {
    const { colorings, values, count } = this.payload;
    const index = colorings[coloring].values[embedding];
    return index === null ? new Float32Array(count).fill(Number.NaN) : unpackNumbers(values[index]);
  }

  /** Four sRGB bytes a point, in a new array. */
  colors(coloring: number, embedding: number): Uint8Array {
    const { colorings, missingColor } = this.payload;
    return paint(colorings[coloring].scale, this.values(coloring, embedding), missingColor);
  }

  /** The colouring by one of veridim's own per-point values, if the result has it. */
  errorNamed(name: string): number | null {
    const index = this.payload.colorings.findIndex(
      ({ group, label }) => group === "errors" && label === name,
    );
    return index < 0 ? null : index;
  }

  /** The points of one class. */
  members(coloring: number, embedding: number, wanted: number): number[] {
    const values = this.values(coloring, embedding);
    const points = [];
    for (let point = 0; point < values.length; point++) if (values[point] === wanted) points.push(point);
    return points;
  }

  selectClass(coloring: number, wanted: number): void {
    this.store.select(this.members(coloring, this.store.state.embedding, wanted));
  }

  row(point: number): number {
    return this.payload.rows ? unpack(this.payload.rows)[point] : point;
  }

  id(point: number): string {
    return this.payload.ids?.[point] ?? String(this.row(point));
  }

  pointName(point: number): string {
    return this.payload.ids ? this.id(point) : `Row ${this.row(point)}`;
  }

  /** A point's value under a colouring, in words. */
  valueText(coloring: number, embedding: number, point: number): string {
    const { scale, missing, group, values } = this.payload.colorings[coloring];
    const value = this.values(coloring, embedding)[point];
    if (Number.isNaN(value)) return missing ?? "–";
    if (scale.kind === "classes") return scale.names[value];
    const packed = this.payload.values[values[embedding] ?? 0];
    const mark = "step" in packed && !packed.exact ? "≈" : "";
    return mark + formatNumber(value, group === "errors" ? 3 : 6);
  }

  /** What a point is: its label, and the columns that the user asked to see. */
  identity(point: number): Fact[] {
    const { labels, shown } = this.payload;
    const facts = [...(labels === null ? [] : [{ coloring: labels }]), ...shown].map(
      (column): Fact =>
        "texts" in column ? [column.label, column.texts[point]] : this.fact(column.coloring, 0, point),
    );
    return [...new Map(facts)];
  }

  /** For a tooltip: what a point is, the default error, the current colouring, its place and its neighbours. */
  facts(point: number, embedding: number): Fact[] {
    const values = [0, this.store.state.coloring].map((coloring) => this.fact(coloring, embedding, point));
    const facts = [...new Map([...this.identity(point), ...values, ...this.placeFacts(point, embedding)])];
    const { neighbors } = this.payload.embeddings[embedding];
    if (neighbors) facts.push(["neighbours kept", `${unpack(neighbors.kept)[point]} of ${neighbors.k}`]);
    return facts;
  }

  /** A point's island with the answer on it, and whether it is misplaced, where there is something to say. */
  placeFacts(point: number, embedding: number): Fact[] {
    const [island, answer, misplaced] = ["island", "island_answer", "misplaced"].map((name) => {
      const coloring = this.errorNamed(name);
      const isKnown = coloring !== null && !Number.isNaN(this.values(coloring, embedding)[point]);
      return isKnown && this.valueText(coloring, embedding, point);
    });
    const facts: Fact[] = island && answer ? [["island", `${island} (${answer})`]] : [];
    return misplaced === "yes" ? [...facts, ["misplaced", misplaced]] : facts;
  }

  fact(coloring: number, embedding: number, point: number): Fact {
    return [coloringName(this.payload.colorings[coloring]), this.valueText(coloring, embedding, point)];
  }

  /** The colourings of the distortion and its causes. */
  get errors(): number[] {
    return ERRORS.flatMap((name) => this.errorNamed(name) ?? []);
  }

  /** All points, from the most distorted; those not assessed come last. */
  byDistortion(embedding: number): Uint32Array {
    if (!this.rankings[embedding]) {
      const values = this.values(0, embedding).map((value) => (Number.isNaN(value) ? -1 : value));
      const points = Uint32Array.from(values.keys());
      this.rankings[embedding] = points.sort((a, b) => values[b] - values[a] || a - b);
    }
    return this.rankings[embedding];
  }

  /** The selection and, if that is one point, its neighbours. */
  lit(embedding: number): { points: Uint32Array; near: Neighborhood | null } {
    const { selection } = this.store.state;
    const near = selection.length === 1 ? this.neighbors(selection[0], embedding) : null;
    const points = near
      ? Uint32Array.of(...selection, ...near.missing, ...near.false, ...near.kept)
      : selection;
    return { points, near };
  }

  neighbors(point: number, embedding: number): Neighborhood | null {
    const { neighbors } = this.payload.embeddings[embedding];
    if (!neighbors) return null;
    const { k } = neighbors;
    const listed = (lists: Int32Array) =>
      [...lists.subarray(k * point, k * (point + 1))].filter((i) => i >= 0);
    const truth = listed(unpack(this.payload.trueNeighbors[neighbors.truth]));
    const shown = neighbors.shown
      ? listed(unpack(neighbors.shown))
      : nearest(this.positions(embedding), point, unpack(neighbors.onPage)[point]);
    return {
      kept: truth.filter((other) => shown.includes(other)),
      missing: truth.filter((other) => !shown.includes(other)),
      false: shown.filter((other) => !truth.includes(other)),
      keptCount: unpack(neighbors.kept)[point],
      k,
    };
  }

  atlas(): Promise<Atlas | null> {
    const { thumbnails } = this.payload;
    this.loadingAtlas ??= thumbnails ? Atlas.load(thumbnails) : Promise.resolve(null);
    return this.loadingAtlas;
  }
}
