// What is drawn over a picture: the islands' names, lines between those that belong together, and crosses.
import { button, type Child, html, svg } from "../../core/dom";
import { formatCount, plural } from "../../core/format";
import { swatch } from "../../core/legend";
import type { Classes } from "../../core/payload";
import type { Page } from "../page";
import type { Judged } from "../types";
import type { Camera, Pixel } from "../views/camera";
import { covers, placeTags, TAG_HEIGHT, type Tag } from "./tags";

const MOST_CROSSES = 300;
const [ARM, CROSS_REACH] = [3, 5];

/** A lone island has no gap to be real or false, so there is something to mark only if it is merged. */
export function hasIslandsToMark({ islands }: Judged): boolean {
  return islands.length > 1 || islands[0]?.answer === "merged";
}

export class IslandMarks {
  /** The colourings by island, and by the answer on it. A result without islands has neither. */
  readonly byIsland: number;
  readonly byAnswer: number;
  /** From the clearest case. */
  private misplaced: number[];
  private tags: Tag[] = [];
  private crosses: [point: number, at: Pixel][] = [];

  constructor(
    private page: Page,
    private embedding: number,
    readonly judged: Judged,
  ) {
    const { viewer } = page;
    const named = (name: string) => viewer.errorNamed(name) as number;
    [this.byIsland, this.byAnswer] = [named("island"), named("island_answer")];
    const strengths = viewer.values(named("misplacement"), embedding);
    this.misplaced = viewer
      .members(named("misplaced"), embedding, 1)
      .sort((a, b) => strengths[b] - strengths[a]);
  }

  get marksIslands(): boolean {
    return hasIslandsToMark(this.judged);
  }

  draw = (camera: Camera): Child => {
    const { islands, links } = this.judged;
    const onPage = links.filter((ends) => ends.every((island) => islands[island].center >= 0));
    const lines = onPage.map(
      (ends) => `M${ends.map((island) => camera.pixel(islands[island].center)).join("L")}`,
    );
    const places = this.misplaced.map((point): [number, Pixel] => [point, camera.pixel(point)]);
    this.crosses = places.filter(([, at]) => camera.shows(at)).slice(0, MOST_CROSSES);
    const arms = `m${-ARM},${-ARM}l${2 * ARM},${2 * ARM}m0,${-2 * ARM}l${-2 * ARM},${2 * ARM}`;
    const crosses = this.crosses.map(([, at]) => at);
    this.tags = this.marksIslands ? placeTags(camera, islands, this.page.renderer.order, crosses) : [];
    return [
      svg("path", { class: "together", d: lines.join("") }),
      svg("path", { class: "crosses", d: crosses.map((at) => `M${at}${arms}`).join("") }),
      svg("path", { class: "leaders", d: this.tags.map(({ at, target }) => `M${at}L${target}`).join("") }),
      this.tags.map(({ island, text, at, width }) =>
        svg(
          "g",
          {
            class: islands[island].portrait?.suspect ? "tag suspect" : "tag",
            color: this.color(islands[island].answer),
            transform: `translate(${at})`,
          },
          svg("rect", { x: -width / 2, y: -TAG_HEIGHT / 2, width, height: TAG_HEIGHT, rx: TAG_HEIGHT / 2 }),
          svg("text", { y: 4 }, text),
        ),
      ),
    ];
  };

  /** A cross stands for its point; a name, or any other point of an island, for the island. */
  clicked = ([x, y]: Pixel, point: number | null): number[] | null => {
    const { viewer } = this.page;
    const tag = this.tags.find((each) => covers(each, [x, y]));
    const cross = this.crosses.find(([, at]) => Math.hypot(at[0] - x, at[1] - y) <= CROSS_REACH);
    if (!tag && cross) return [cross[0]];
    if (!this.marksIslands) return null;
    const island = tag?.island ?? viewer.values(this.byIsland, this.embedding)[point ?? -1];
    return island >= 0 ? viewer.members(this.byIsland, this.embedding, island) : null;
  };

  /** The answers that occur, in place of the colouring's own key. */
  answerKey(): Child {
    const { viewer } = this.page;
    const strays = viewer.values(this.byAnswer, this.embedding).some(Number.isNaN);
    const entries = this.scale.names.map((answer, code) => {
      const occurs = this.judged.islands.some((island) => island.answer === answer);
      return (
        occurs && entry(swatch(this.color(answer)), answer, () => viewer.selectClass(this.byAnswer, code))
      );
    });
    return [entries, strays && entry(swatch(viewer.payload.missingColor), "on no island")];
  }

  markKey(): Child {
    const { islands, links, misplaced } = this.judged;
    const marked = Math.min(MOST_CROSSES, this.misplaced.length);
    const part = marked < misplaced ? ` (up to ${formatCount(marked)} are marked)` : "";
    const choose = () => this.page.store.select(this.misplaced);
    return [
      islands.some(({ portrait }) => portrait?.suspect) &&
        entry(html("span", { class: "suspect-sign" }), "may be an artefact"),
      links.length > 0 && entry(html("span", { class: "stroke together" }), "belong together"),
      misplaced
        ? entry(html("b", {}, "×"), plural(misplaced, "misplaced point") + part, choose)
        : entry(null, "no misplaced points"),
    ];
  }

  private get scale(): Classes {
    return this.page.report.colorings[this.byAnswer].scale as Classes;
  }

  private color(answer: string): string {
    return this.scale.colors[this.scale.names.indexOf(answer)];
  }
}

function entry(sign: Child, text: string, choose?: () => void): HTMLElement {
  return choose
    ? button([sign, text], choose, { class: "entry", title: "Select these points" })
    : html("span", { class: "entry" }, sign, text);
}
