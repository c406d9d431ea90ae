import { html } from "../core/dom";
import { formatCount, plural } from "../core/format";
import type { Viewer } from "../core/viewer";
import { type Found, Ids } from "./ids";

const MOST_NAMED = 3;

/** What a printout has in place of the middle of a long list. */
const ELLIPSIS = /^(?:\.{2,3}|…)$/;

function outcomeText({ payload }: Viewer, { points, missing, isPartial }: Found): string {
  const absent = payload.count < payload.total ? "not in this sample" : "not found";
  if (!points.length) return absent;
  if (isPartial) {
    const places = [payload.ids && "id", payload.shown.some((column) => "texts" in column) && "text"];
    const where = places.filter(Boolean).join(" or ");
    return `no exact match; it is part of the ${where} of ${plural(points.length, "point")}`;
  }
  const unknown = missing.filter((item) => !ELLIPSIS.test(item));
  const named = unknown.slice(0, MOST_NAMED).join(", ") + (unknown.length > MOST_NAMED ? ", …" : "");
  return [
    `${plural(points.length, "point")} found`,
    unknown.length < missing.length && "the list was cut short when it was printed",
    unknown.length > 0 && `${formatCount(unknown.length)} ${absent}: ${named}`,
  ]
    .filter(Boolean)
    .join("; ");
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
  viewer.store.watch(["selection"], () => outcome.replaceChildren());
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
