// The first screen's picture: the chosen embedding, large, with what was found of it.
import { type Child, fill, html, menu } from "../../core/dom";
import { listing, words } from "../../core/format";
import { colorKey } from "../../core/legend";
import type { Page } from "../page";
import { pictureSheet } from "../panels";
import { hasRivals } from "../rivals";
import { saveButton } from "../saving";
import { neighborKey, outsideKey } from "../selection";
import { AXIS_PAIRS, axesText, embeddingPlane } from "../views/plane";
import { type Subject, View } from "../views/view";
import { IslandMarks } from "./marks";
import { readout } from "./readout";

/** What the verdict says of the chosen embedding. */
function standing({ report, store }: Page): string {
  const { name } = report.embeddings[store.state.embedding];
  const wins = report.verdict.filter(({ best }) => best.includes(name)).map(({ purpose }) => words(purpose));
  const isRivalled = hasRivals(report, store.state.embedding);
  if (wins.length) return `${isRivalled ? "Recommended" : "Beats chance"} for ${listing(wins)}`;
  if (!report.verdict.length) return "No verdict on these measures";
  return isRivalled ? "Not recommended for any purpose" : "Do not rely on it";
}

class AnswerPicture {
  readonly view: View;
  private known = new Map<number, IslandMarks>();
  private pair = 0;

  constructor(private page: Page) {
    this.view = new View(page, this.subject());
  }

  get marks(): IslandMarks | null {
    const { embedding } = this.page.store.state;
    const { judged } = this.page.report.readings[embedding];
    if (judged && !this.known.has(embedding)) {
      this.known.set(embedding, new IslandMarks(this.page, embedding, judged));
    }
    return this.known.get(embedding) ?? null;
  }

  /** The marks, if the points have the colours of their islands. Otherwise they have `firstColoring`. */
  get islands(): IslandMarks | null {
    return this.marks?.marksIslands ? this.marks : null;
  }

  /** What must be said of the axes. */
  get axes(): string | false {
    const { dims } = this.page.report.embeddings[this.page.store.state.embedding];
    return dims > 2 ? axesText(this.pair, dims) : dims === 1 && "one axis, spread upwards";
  }

  show(pair = this.pair): void {
    this.pair = pair;
    this.view.show(this.subject());
  }

  key(): Child {
    const { marks, islands, page } = this;
    return [
      islands ? islands.answerKey() : colorKey(page.viewer, page.report.firstColoring),
      marks?.markKey(),
    ];
  }

  private subject(): Subject {
    const { viewer, store, report } = this.page;
    const { embedding } = store.state;
    const { name, dims } = report.embeddings[embedding];
    return {
      name: `the islands of ${name}`,
      embedding,
      plane: () => embeddingPlane(viewer, embedding, dims > 2 ? this.pair : 0),
      coloring: this.islands?.byAnswer ?? report.firstColoring,
      marks: this.marks?.draw,
      clicked: this.marks?.clicked,
    };
  }
}

export function answerFigure(page: Page): HTMLElement {
  const { report, store, viewer } = page;
  const picture = new AnswerPicture(page);
  const { view } = picture;
  const resolution = () => {
    const { resolution } = report.readings[store.state.embedding];
    return resolution !== null && `Resolution: ${resolution}`;
  };
  const [role, headline, remarks, key, said] = ["eyebrow", "headline", "remarks", "legend", "readout"].map(
    (name) => html("div", { class: name }),
  );
  said.ariaLive = "polite";
  const describe = () => {
    fill(role, standing(page));
    fill(headline, report.readings[store.state.embedding].headline);
    fill(remarks, [resolution(), picture.axes].filter(Boolean).join(" · "));
    fill(key, picture.key());
  };
  const pairs = AXIS_PAIRS.map(([across, up]) => `${across + 1} and ${up + 1}`);
  const axes = menu("Axes", pairs, (pair) => {
    picture.show(pair);
    describe();
  });
  store.watch(["embedding"], ({ embedding }) => {
    picture.show();
    describe();
    axes.element.hidden = report.embeddings[embedding].dims < 3;
  });
  store.watch(["embedding", "selection"], () => fill(said, readout(page)));
  page.address.keepMenu("axes", axes.select);
  view.keepInAddress("answer");
  const save = saveButton(page, "the answer", () => {
    const { embedding } = store.state;
    const { near } = viewer.lit(embedding);
    const legend = () => [picture.key(), near && neighborKey(near), outsideKey(viewer, embedding)];
    const named = [report.embeddings[embedding].name, picture.axes];
    const sheet = pictureSheet(view, named, [resolution(), picture.axes]);
    return { ...sheet, title: headline.textContent, legend };
  });
  const others = report.embeddings.length > 1 && page.embeddingMenu("Show");
  const controls = html("div", { class: "controls screen-only" }, axes.element, others, save);
  return html(
    "figure",
    { class: "answer", "data-name": "the answer" },
    html("figcaption", {}, role, controls, headline, remarks),
    view.element,
    key,
    said,
  );
}
