import { addStyle } from "../core/dom";
import type { Viewer } from "../core/viewer";
import { diagnosticsSection } from "./diagnostics";
import { explorer } from "./explorer";
import { islandsSection } from "./islands";
import { keepPlace, navigation } from "./navigation";
import { Page, section } from "./page";
import { preparePrinting } from "./printing";
import { provenanceSection } from "./provenance";
import { qualityChart } from "./quality";
import { scoreTable } from "./scores";
import answer from "./styles/answer.css";
import charts from "./styles/charts.css";
import layout from "./styles/layout.css";
import paper from "./styles/paper.css";
import points from "./styles/points.css";
import tables from "./styles/tables.css";
import views from "./styles/views.css";
import type { Report } from "./types";
import { verdictSection } from "./verdict";

interface Options {
  picturesOnly?: boolean;
  /** Whether the report is the whole page, and so may keep its view in the address. */
  ownsAddress?: boolean;
}

/** Fill `root`, which must be in the document. Returns the way to release what the report holds. */
export function mountReport(
  root: HTMLElement,
  viewer: Viewer,
  { picturesOnly = false, ownsAddress }: Options,
): () => void {
  const life = new AbortController();
  const page = new Page(viewer as Viewer<Report>, life.signal);
  const { embeddings, measures } = page.report;
  const pictures = embeddings.length ? explorer(page) : null;
  const flatViews = pictures?.views ?? [];
  const visit = (embedding: number) => {
    page.store.set({ embedding });
    flatViews.at(embedding - embeddings.length)?.surface.focus();
  };
  const scores = () =>
    section("scores", "How the pictures score", null, qualityChart(page, visit), scoreTable(page));
  const sections = (
    picturesOnly
      ? [pictures?.element]
      : [
          verdictSection(page),
          pictures && measures.length > 0 && scores(),
          pictures?.element,
          islandsSection(page),
          diagnosticsSection(page),
          provenanceSection(page),
        ]
  ).filter((part) => part instanceof HTMLElement);

  addStyle(root, layout + tables + views + answer + points + charts + paper);
  root.classList.add("report");
  root.classList.toggle("brief", picturesOnly);
  root.append(...sections, page.tooltip.element);
  if (!picturesOnly) root.prepend(navigation(root));
  // In a notebook, only the keys that are pressed within the report are meant for it.
  const keyboard = ownsAddress ? document.body : root;
  keyboard.addEventListener("keydown", ({ key }) => key === "Escape" && page.store.select([]), {
    signal: life.signal,
  });
  root.addEventListener("pointerdown", () => page.tooltip.hide(), { capture: true });
  preparePrinting(page, root);
  if (ownsAddress) {
    keepPlace(page, root);
    page.address.start();
  }
  return () => life.abort();
}
