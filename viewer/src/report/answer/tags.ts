// The islands' names, placed where they cover few points, each with a line to its island's middle.
import type { Island } from "../types";
import type { Camera, Pixel } from "../views/camera";

export const TAG_HEIGHT = 18;
const [MOST_TAGS, MOST_NAMED] = [40, 12];
const PADDING = 14;
/** As `.tag text` has it. */
const FONT = "550 11.5px system-ui, sans-serif";
const DISTANCES = [10, 28, 52];
const DIRECTIONS = [1, 3, 7, 5, 0, 4, 2, 6].map((eighth) => (-eighth * Math.PI) / 4);
/** Points enough to tell where the picture is filled, and how many pixels a tag goes to keep off one. */
const [SAMPLE, DETOUR] = [1200, 6];
/** As many points are as bad to hide as one cross. */
const CROSS = 20;
/** A box around the top right corner. */
const ZOOM_BUTTONS = [200, 64];

export interface Tag {
  island: number;
  text: string;
  /** Its middle, and the island's. */
  at: Pixel;
  target: Pixel;
  width: number;
}

/** Whether a tag reaches a place, or a box of the given size around it. */
export function covers({ at, width }: Tag, [x, y]: Pixel, across = 0, down = 0): boolean {
  return 2 * Math.abs(at[0] - x) <= width + across && 2 * Math.abs(at[1] - y) <= TAG_HEIGHT + down;
}

let ruler: CanvasRenderingContext2D | null = null;

function textWidth(text: string): number {
  ruler ??= Object.assign(document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D, {
    font: FONT,
  });
  return ruler.measureText(text).width;
}

function candidates(island: number, text: string, target: Pixel): [tag: Tag, distance: number][] {
  const width = textWidth(text) + PADDING;
  return DISTANCES.flatMap((distance) =>
    DIRECTIONS.map((angle): [Tag, number] => {
      const x = target[0] + Math.cos(angle) * (distance + width / 2);
      const y = target[1] + Math.sin(angle) * (distance + TAG_HEIGHT / 2);
      return [{ island, text, at: [x, y], target, width }, distance];
    }),
  );
}

/**
 * For the largest islands in view that there is room for, so that zooming in names smaller ones.
 * `points` are in a random order.
 */
export function placeTags(camera: Camera, islands: Island[], points: Uint32Array, crosses: Pixel[]): Tag[] {
  const filled = Array.from(points.subarray(0, SAMPLE), (point) => camera.pixel(point));
  const hidden = (tag: Tag, places: Pixel[]) => places.filter((at) => covers(tag, at, 6, 6)).length;
  const inView = [...islands.entries()]
    .filter(([, { center }]) => center >= 0 && camera.shows(camera.pixel(center)))
    .slice(0, MOST_TAGS);
  const targets = inView.map(([, { center }]) => camera.pixel(center));
  const tags: Tag[] = [];
  const fits = ([tag]: [Tag, number]) =>
    [-0.5, 0.5].every((side) =>
      camera.shows([tag.at[0] + side * tag.width, tag.at[1] + side * TAG_HEIGHT]),
    ) &&
    !covers(tag, [camera.width, 0], ...ZOOM_BUTTONS) &&
    !targets.some((target) => covers(tag, target, 4, 4)) &&
    !tags.some((other) => covers(other, tag.at, tag.width + 2, TAG_HEIGHT + 2));
  for (const [i, [island, { answer, portrait }]] of inView.entries()) {
    const bare = `#${island} ${answer}`;
    const room = (text: string) => candidates(island, text, targets[i]).filter(fits);
    const named = portrait && i < MOST_NAMED ? room(`${bare} · ${portrait.short}`) : [];
    const free = named.length ? named : room(bare);
    const costs = free.map(
      ([tag, distance]) => distance + DETOUR * (hidden(tag, filled) + CROSS * hidden(tag, crosses)),
    );
    if (free.length) tags.push(free[costs.indexOf(Math.min(...costs))][0]);
  }
  return tags;
}
