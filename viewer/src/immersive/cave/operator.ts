import { addStyle, button, fill, html, menu } from "../../core/dom";
import { coloringName, formatCount, plural } from "../../core/format";
import type { Viewer } from "../../core/viewer";
import { openRenderer, solidEmbeddings } from "../scene/world";
import { KEY_HELP } from "../steering";
import css from "./cave.css";
import { type Life, Link, WAITING } from "./link";
import { Plan } from "./plan";
import { Previews } from "./previews";
import type { Config, Frame, Message, Status } from "./protocol";
import { Replica } from "./replica";

const STATUS_MS = 400;
/** A master that has not answered for this long may be cut off, though its socket is open. */
const SILENCE_MS = 3000;

/** Previews of all walls, the controls, a simulated head, and how the walls and the tracker are doing. */
export async function startOperator(
  root: HTMLElement,
  viewer: Viewer,
  config: Config,
  life: Life,
): Promise<void> {
  addStyle(root, css);
  root.classList.add("operator");
  const renderer = openRenderer(viewer, life.signal);
  if (!renderer) return void fill(root, "The operator's page needs WebGL 2.");
  const replica = new Replica(viewer, config);
  await replica.world.ready;

  const send = (message: Message) => link.send(message);
  const previews = new Previews(renderer, replica, () => link);
  const plan = new Plan(replica.screens, config.room.head, (position, turn) =>
    send({ type: "head", position, turn }),
  );
  const walls = wallTable(config.windows);
  const tracker = html("p", { id: "tracker" });
  const counter = html("span", { class: "counter" });
  const notice = html("p", { class: "notice", role: "status" }, WAITING);
  const heading = html("h1", {}, viewer.payload.title);
  fill(
    root,
    html("header", {}, heading, controls(viewer, send), counter),
    html("section", {}, previews.element, html("p", {}, `Click a preview to pick a point. ${KEY_HELP}`)),
    html("aside", {}, html("h2", {}, "Head"), tracker, plan.element, html("h2", {}, "Walls"), walls.element),
    notice,
  );

  const draw = (frame: Frame) => {
    replica.adopt(frame);
    previews.draw();
    plan.show(frame);
    fill(counter, `Frame ${formatCount(frame.number)}`);
    root.dataset.frame = String(frame.number);
    return { selected: replica.selected, blank: false };
  };
  const forget = () => {
    walls.update(null);
    fill(tracker, "Unknown while the master does not answer.");
  };
  let silence = 0;
  const status = (status: Status) => {
    clearTimeout(silence);
    silence = setTimeout(forget, SILENCE_MS);
    walls.update(status);
    plan.element.disabled = status.tracker.tracking;
    fill(tracker, trackerText(status.tracker));
  };
  const trouble = (text: string | null) => {
    Object.assign(fill(notice, text), { hidden: !text });
    if (text) forget();
  };
  const link: Link = new Link(config.run, null, life, { draw, status, trouble });
  const asking = setInterval(() => send({ type: "status" }), STATUS_MS);
  life.signal.addEventListener("abort", () => clearInterval(asking));
  addEventListener("resize", link.redraw, { signal: life.signal });
  renderer.domElement.addEventListener("webglcontextrestored", link.redraw);
}

function controls(viewer: Viewer, send: (message: Message) => void): HTMLElement {
  const { payload, store } = viewer;
  const choices = solidEmbeddings(viewer);
  const names = choices.map((embedding) => payload.embeddings[embedding].name);
  const embeddings = menu("Embedding", names, (i) => send({ type: "show", embedding: choices[i] }));
  const colorings = menu("Colour by", payload.colorings.map(coloringName), (coloring) =>
    send({ type: "show", coloring }),
  );
  const images = button("Images", () => send({ type: "act", action: "thumbnails" }), {
    hidden: !payload.thumbnails,
  });
  const clear = button("Clear pick", () => send({ type: "act", action: "clear" }));
  store.watch(["embedding", "coloring", "thumbnails"], ({ embedding, coloring, thumbnails }) => {
    embeddings.select.value = String(choices.indexOf(embedding));
    colorings.select.value = String(coloring);
    images.ariaPressed = String(thumbnails);
  });
  const reset = button("Reset view", () => send({ type: "act", action: "reset" }));
  return html("div", { class: "controls" }, embeddings.element, colorings.element, images, clear, reset);
}

function trackerText({ tracking, packets, malformed, foreign }: Status["tracker"]): string {
  const state = tracking ? "Tracked." : "Not tracked, so you can drag it.";
  const counts = [plural(packets, "packet"), `${formatCount(malformed)} malformed`];
  if (foreign) counts.push(`${formatCount(foreign)} from other senders`);
  return packets + malformed + foreign ? `${state} ${counts.join(", ")}.` : state;
}

/** A style and words for the pages that show one window. */
function wallState(pages: Status["walls"]): [string, string] {
  const working = pages.filter(({ blank }) => !blank);
  const shown = working.find(({ inStep }) => inStep) ?? working.at(0);
  if (!shown) return pages.length ? ["late", "lost WebGL: reload it"] : ["", "not open"];
  const frame = `frame ${formatCount(shown.frame)}`;
  return shown.inStep ? ["good", `in step, ${frame}`] : ["late", `behind, ${frame}`];
}

function wallTable(windows: string[]) {
  const cells = windows.map(() => html("td"));
  const rows = windows.map((name, i) => {
    const opener = html("a", { href: `/wall/${name}${location.search}`, target: "_blank" }, name);
    return html("tr", {}, html("th", { scope: "row" }, opener), cells[i]);
  });
  const update = (status: Status | null) => {
    windows.forEach((name, i) => {
      const [className, textContent] = status
        ? wallState(status.walls.filter(({ window }) => window === name))
        : ["late", "unknown: no master"];
      Object.assign(cells[i], { className, textContent });
    });
  };
  return { element: html("table", {}, html("tbody", {}, rows)), update };
}
