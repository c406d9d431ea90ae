// What `immersive/master.py` sends, and `immersive/messages.py` accepts. Matrices go by columns.
import type { Appearance } from "../scene/world";
import type { Action, Steer } from "../steering";

export type Place = [number, number, number];
export type Eye = "left" | "right";

export interface Wall {
  lower_left: Place;
  lower_right: Place;
  upper_left: Place;
}

export interface Config {
  room: {
    walls: Record<string, Wall>;
    stereo: "side-by-side" | "anaglyph" | "windows" | "mono";
    head: Place;
  };
  /** "front", or with a window an eye "front/left". */
  windows: string[];
  run: string;
}

/** All that a page needs to draw one frame, so it does not matter which earlier ones it missed. */
export interface Frame extends Appearance {
  type: "frame";
  run: string;
  number: number;
  head: number[];
  eyes: Record<Eye, Place>;
  wand: number[] | null;
  previous: number;
  blend: number;
  coloring: number;
  pick: (Appearance & { origin: Place; direction: Place; selected: number | null }) | null;
}

export interface Status {
  type: "status";
  frame: number;
  walls: { window: string; frame: number; inStep: boolean; blank: boolean }[];
  tracker: { tracking: boolean; packets: number; malformed: number; foreign: number };
}

/** What a page made of a frame: the point that its pick found, and whether WebGL is lost. */
export interface Outcome {
  selected: number | null;
  blank: boolean;
}

export type Message =
  | ({ type: "drawn"; frame: number } & Outcome)
  | { type: "status" }
  | ({ type: "steer" } & Steer)
  | { type: "head"; position: Place; turn: number }
  | { type: "point"; origin: Place; direction: Place }
  | { type: "show"; embedding?: number; coloring?: number }
  | { type: "act"; action: Exclude<Action, "pick"> };
