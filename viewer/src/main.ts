import base from "./core/base.css";
import { addStyle, fill, html } from "./core/dom";
import { Viewer } from "./core/viewer";
import { type Life, startOperator, startWall } from "./immersive";
import { mountReport } from "./report";

export { render } from "./widget";

type Entry = (root: HTMLElement, viewer: Viewer, config: never, life: Life) => unknown;

const ENTRIES: Record<string, Entry> = {
  report: (root, viewer) => mountReport(root, viewer, { ownsAddress: true }),
  wall: startWall,
  operator: startOperator,
};

/** Run the page that `report/page.py` wrote. */
export function start(): void {
  const root = document.body.appendChild(html("main", { class: "veridim" }));
  addStyle(root, base);
  run(root, document);
}

/** Show the data that `source` holds. Its viewer is kept as `window.viewer`. */
function run(root: HTMLElement, source: Document): void {
  const { mode, config, payload } = JSON.parse(source.getElementById("veridim-data")?.textContent ?? "");
  const viewer = new Viewer(payload);
  const life = new AbortController();
  const replace = (markup: string) => {
    const fresh = new DOMParser().parseFromString(markup, "text/html");
    life.abort();
    // A reload leaves full screen, so it is kept for a page with another script.
    if (scriptDigest(fresh) === scriptDigest(document)) run(fill(root), fresh);
    else location.reload();
  };
  Object.assign(window, { viewer });
  document.title = source.title;
  ENTRIES[mode](root, viewer, config as never, { signal: life.signal, replace });
}

function scriptDigest(page: Document): string | undefined {
  return page.querySelector<HTMLMetaElement>("meta[http-equiv]")?.content.match(/sha256-[^']+/)?.[0];
}
