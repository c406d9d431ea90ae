// What `report/document.py` adds to the payload for the report.
import type { Packed } from "../core/packed";
import type { Payload } from "../core/payload";

export interface Heatmap {
  /** Counts by row from the lowest y, `side` to a row. */
  counts: Packed<"float32">;
  side: number;
  x: [number, number];
  y: [number, number];
  /** The two points of each pair that was counted, and its cell. */
  sample?: { pairs: Packed<"int32">; cells: Packed<"int32"> };
}

/** A birth and a death. */
export type Pair = [number, number];

export interface Match {
  /** Null is the diagonal. */
  data: Pair | null;
  shown: Pair | null;
  cost: number;
  /** The part of `Diagram.members` that the embedding's pair covers. */
  span: [number, number];
}

export interface Diagram {
  /** The costliest of `total` matches, in order. */
  matches: Match[];
  total: number;
  members: Packed<"int32">;
}

export interface Density {
  label: string;
  range: [number, number];
  bins: number;
  /** Each point's bin. */
  data: Packed<"uint8">;
  shown: Packed<"uint8">;
}

export interface Diagnostics {
  coranking?: Heatmap;
  shepard?: Heatmap;
  curve?: { K: number[]; values: (number | null)[] };
  diagram?: Diagram;
  density?: Density;
}

export interface Sweep {
  parameter: string;
  logarithmic: boolean;
  lines: { name: string; values: number[]; embeddings: string[] }[];
}

export interface Trial {
  title: string;
  levels: string[];
  /** By measure, then embedding, then level: least, lower quartile, median, upper quartile, most. */
  boxes: Record<string, Record<string, (number[] | null)[]>>;
}

export interface Table {
  columns: string[];
  rows: (string | number | boolean | null)[][];
}

export interface Portrait {
  name: string;
  /** The name as it is drawn on a picture. */
  short: string;
  /** What it may be, if it may be an artefact; and the sentence that says why. */
  suspect: string;
  suspicion: string;
  /** That it is mostly copies, or that nothing sets it apart. */
  remark: string;
  /** Headings and their items, and how to read them. */
  traits: [string, string[]][];
  key: string;
  /** Its typical points that are on the page. */
  examples: number[];
}

export interface Island {
  points: number;
  answer: "real" | "false" | "merged" | "undecided" | "whole";
  /** Null in a result from before islands had names, and for the smallest of very many. */
  portrait: Portrait | null;
  evidence: string;
  /** The point nearest to its middle; -1 if none of its points is on the page. */
  center: number;
}

export interface Gap {
  between: "islands" | "classes" | "clusters";
  first: string;
  second: string;
  shown: string;
  in_data: string;
  evidence: string;
}

export interface Judged {
  /** By number. */
  islands: Island[];
  /** Pairs of islands that belong together. */
  links: [number, number][];
  /** How many points are misplaced, on the page or not. */
  misplaced: number;
  /** The first of `gapCount`. */
  gaps: Gap[];
  gapCount: number;
}

export interface Reading {
  /** On the picture's islands, or on why they were not judged. */
  headline: string;
  /** What it can be read down to. */
  resolution: string | null;
  judged: Judged | null;
}

export interface Calls {
  /** The purpose that the setting was chosen for. */
  purpose: string;
  /** By library. */
  code: Record<string, string>;
}

export interface Report extends Payload {
  reference: string;
  /** One for each embedding. */
  readings: Reading[];
  onStability: string[];
  findings: string[];
  /** So many of the `findings`, from the first, hold answers or warnings, and are never folded away. */
  unfoldedFindings: number;
  notes: string[];
  failures: Record<string, string>;
  /** Titled lists of names and values. */
  provenance: Record<string, Record<string, string>>;
  /** After `tune`, if a library can make the recommended picture. */
  calls: Calls | null;
  runs: Table | null;
  /** Whether any embedding was made more than once. */
  repeated: boolean;
  /** The columns to start the physical space with, as indices into `colorings`. */
  space: [number, number] | null;
  diagnostics: Diagnostics[];
  sweeps: Sweep[];
  stability: Trial[];
  groups: Table | null;
  seriesColors: string[];
  heatColors: string[];
}
