import { html } from "../core/dom";
import { formatCount, plural } from "../core/format";
import type { Viewer } from "../core/viewer";
import { type Found, Ids } from "./ids";

const MOST_NAMED = 3;

function outcomeText({ payload }: Viewer, { points, missing }: Found): string {
  const absent = payload.count < payload.total ? "not in this sample" : "not found";
  if (!points.length) return absent;
  const found = `${plural(points.length, "point")} found`;
  if (!missing.length) return found;
  const named = missing.slice(0, MOST_NAMED).join(", ") + (missing.length > MOST_NAMED ? ", …" : "");
  return `${found}; ${formatCount(missing.length)} ${absent}: ${named}`;
}

export function searchBox(viewer: Viewer): HTMLElement {
  const label = viewer.payload.ids ? "Find by id" : "Find by row";
  // An input would join the lines of a pasted list.
  const box = html("textarea", {
    role: "searchbox",
    placeholder: label,
    "aria-label": label,
    rows: 1,
    cols: 14,
    wrap: "off",
    spellcheck: "false",
    enterkeyhint: "search",
  });
  const outcome = html("span", { role: "status" });
  let ids: Ids | undefined;
  box.addEventListener("input", () => outcome.replaceChildren());
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    const query = box.value.trim();
    if (!query) return;
    ids ??= new Ids(viewer);
    const found = ids.find(query);
    if (found.points.length) viewer.store.select(found.points);
    outcome.textContent = outcomeText(viewer, found);
  });
  return html("span", { class: "control screen-only" }, box, outcome);
}
