// What `report/payload.py` writes. A number that is NaN or infinite arrives as null.
import type { Numbers, Packed } from "./packed";

export type Direction = "higher" | "lower" | "zero";

export interface Measure {
  key: string;
  summary: string;
  direction: Direction;
  minimum: number | null;
  maximum: number | null;
  source: string;
  /** The chance level as text, or its range over the embeddings. */
  chance: string;
  /** The embeddings from the best score to the worst. */
  order: number[];
}

/** A score, and its placing as `report/placings.py` decided it. The page decides none of this again. */
export interface Score {
  value: number | null;
  chance: number | null;
  estimated: boolean;
  /** The value with the digits that suit its column. */
  text: string;
  /** From 1, among the embeddings that it competes with. */
  rank: number | null;
  mark: "best" | "tied" | "at chance" | null;
  /** The 95% interval, if anything varies. */
  interval: [number | null, number | null] | null;
  /** As text: half the interval, or the sides above and below where they differ. */
  sides: string[];
}

export interface Embedding {
  name: string;
  /** For the table of scores: the name, with a mark if it is the default of a search. */
  title: string;
  /** What it was scored against, or "" if all were scored against the same. */
  reference: string;
  dims: number;
  /** `min(dims, 3)` numbers a point, centred, with one scale for all axes, inside [-1, 1]. */
  coordinates: Packed<"float32">;
  /** By measure key. */
  scores: Record<string, Score>;
  neighbors?: {
    /** How many of each point's true neighbours are among its shown ones. */
    kept: Packed<"int32">;
    /** k points a point, -1 for one that is not on the page. Left out where the coordinates give it. */
    shown?: Packed<"int32">;
    /** How many of each point's shown neighbours are on the page. */
    onPage: Packed<"int32">;
    /** Index into `Payload.trueNeighbors`. */
    truth: number;
    k: number;
  };
}

export interface Ramp {
  kind: "ramp";
  low: number;
  high: number;
  colors: string[];
  /** Words for the two ends, such as "faithful" and "distorted". */
  ends: [string, string] | null;
  /** Whether any value lies beyond each end. */
  clipped: [boolean, boolean];
}

/** Values are indices into `names`. */
export interface Classes {
  kind: "classes";
  names: string[];
  colors: string[];
}

export interface Coloring {
  label: string;
  group: "errors" | "columns";
  summary: string;
  scale: Ramp | Classes;
  /** What NaN means here, if there is any. */
  missing: string | null;
  /** Indices into `Payload.values`, one an embedding; null where it has none. */
  values: (number | null)[];
}

export interface Thumbnails {
  jpeg: string;
  cell: number;
  columns: number;
}

export interface Payload {
  title: string;
  /** The points on the page, and the rows that were scored. */
  count: number;
  total: number;
  /** Each point's row in the data, if the page holds a sample. */
  rows: Packed<"int32"> | null;
  /** Null where the ids are the row numbers. */
  ids: string[] | null;
  measures: Measure[];
  /** The index of the measure to show first. */
  firstMeasure: number;
  embeddings: Embedding[];
  /** The index of the one to show first. */
  firstEmbedding: number;
  /** `measure` is the key of the one that decides. With `weighsFaults`, tears and mergers counted too. */
  verdict: {
    purpose: string;
    /** The reference that this entry is for, or "" if it is for all embeddings. */
    reference: string;
    best: string[];
    sentence: string;
    measure: string | null;
    weighsFaults: boolean;
  }[];
  colorings: Coloring[];
  /** The colouring to open with: distortion, or else the new rows or the neighbours kept. */
  firstColoring: number;
  /** The index of the colouring by label, if there are labels. */
  labels: number | null;
  /** The columns that the user asked to see for each point. */
  shown: ({ coloring: number } | { label: string; texts: string[] })[];
  missingColor: string;
  values: Numbers[];
  trueNeighbors: Packed<"int32">[];
  thumbnails: Thumbnails | null;
}
