import { html } from "../core/dom";
import { mountScene, type Scene } from "../immersive";
import { numbersText, parseNumbers } from "./address";
import type { Page } from "./page";
import { colorSheet } from "./panels";
import { saveButton } from "./saving";

/** Join the 3D view to what the flat ones share: drawing for print, saving, zooming and the address. */
function connect(page: Page, scene: Scene): void {
  const { redraws, address, report } = page;
  const { frame, pilot, tour } = scene;
  redraws.add(frame, () => scene.drawNow(redraws.pixelRatio));
  page.zooms.push(() => scene.zoomToSelection());
  const home = pilot.pose;
  const place = (text: string) => Object.assign(pilot, { pose: parseNumbers(text, home.length) ?? home });
  address.keep("camera", () => numbersText(pilot.pose), place);
  pilot.controls.addEventListener("change", address.update);
  const sheet = () => {
    const { name } = report.embeddings[tour.embedding];
    const colors = colorSheet(page, tour.embedding);
    return { ...colors, title: `${name} in 3D`, variant: [name, ...colors.variant], body: frame };
  };
  scene.actions.append(saveButton(page, "the 3D view", sheet));
}

/** The 3D view, which is made only when it is about to be seen. */
export function sceneSection(page: Page): HTMLElement {
  const host = html("div", { class: "scene-host" });
  const mount = () => {
    if (host.hasChildNodes()) return;
    const scene = mountScene(host, page.viewer, page.describe, page.signal);
    if (scene) connect(page, scene);
  };
  const nearby = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && mount(),
    {
      rootMargin: "100px",
    },
  );
  nearby.observe(host);
  addEventListener("beforeprint", mount, { signal: page.signal });
  return html("div", { id: "scene" }, html("h3", { tabindex: -1 }, "In three dimensions"), host);
}
