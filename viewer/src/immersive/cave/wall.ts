import { Vector2, Vector3 } from "three";
import { addStyle, fill, html } from "../../core/dom";
import type { Viewer } from "../../core/viewer";
import { openRenderer } from "../scene/world";
import { Anaglyph } from "./anaglyph";
import css from "./cave.css";
import { type Life, Link, WAITING } from "./link";
import type { Config, Eye, Frame } from "./protocol";
import { Replica } from "./replica";

/** One wall, or one eye of it, filling the window. The address says which: /wall/NAME or /wall/NAME/EYE. */
export async function startWall(
  root: HTMLElement,
  viewer: Viewer,
  config: Config,
  life: Life,
): Promise<void> {
  const name = decodeURIComponent(location.pathname).replace("/wall/", "");
  const [wall, onlyEye] = name.split("/") as [string, Eye?];
  const notice = html("p", { class: "notice", role: "status" }, WAITING);
  document.title = `${name} · ${document.title}`;
  addStyle(root, css);
  root.classList.add("wall");
  const lost = html("p", { class: "notice lost", hidden: true }, "This wall has lost WebGL. Reload it.");
  root.append(notice, lost);
  const renderer = openRenderer(viewer, life.signal);
  if (!renderer) return void fill(notice, "A wall needs WebGL 2.");

  const canvas = root.appendChild(renderer.domElement);
  const replica = new Replica(viewer, config);
  const [screen] = replica.screens.filter((each) => each.name === wall);
  const anaglyph = new Anaglyph();

  const draw = (frame: Frame) => {
    const drawEye = (eye?: Eye) =>
      renderer.render(
        replica.world.scene,
        screen.seenFrom(eye ? new Vector3(...frame.eyes[eye]) : replica.head),
      );
    replica.adopt(frame);
    if (config.room.stereo === "anaglyph") anaglyph.draw(renderer, drawEye);
    else if (config.room.stereo === "side-by-side") {
      const { width, height } = renderer.getSize(new Vector2());
      renderer.setScissorTest(true);
      for (const [half, eye] of (["left", "right"] as const).entries()) {
        renderer.setViewport((half * width) / 2, 0, width / 2, height);
        renderer.setScissor((half * width) / 2, 0, width / 2, height);
        drawEye(eye);
      }
    } else drawEye(onlyEye);
    canvas.dataset.frame = String(frame.number);
    const blank = renderer.getContext().isContextLost();
    lost.hidden = !blank;
    return { selected: replica.selected, blank };
  };

  await replica.world.ready;
  const trouble = (text: string | null) => Object.assign(fill(notice, text), { hidden: !text });
  const link = new Link(config.run, name, life, { draw, trouble });
  const resize = () => {
    renderer.setDrawingBufferSize(innerWidth, innerHeight, devicePixelRatio);
    link.redraw();
  };
  resize();
  addEventListener("resize", resize, { signal: life.signal });
  for (const type of ["webglcontextlost", "webglcontextrestored"]) canvas.addEventListener(type, link.redraw);
  canvas.addEventListener("dblclick", () =>
    document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen(),
  );
}
