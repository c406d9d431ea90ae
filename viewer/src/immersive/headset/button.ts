import type { WebGLRenderer } from "three";
import { button, fill, html } from "../../core/dom";
import type { Tour } from "../tour";
import { Visit } from "./visit";

const NO_HEADSET =
  "No headset was found. To enter VR, run “veridim serve RESULT --host 0.0.0.0” on the saved result, " +
  "and open the printed address in the headset's browser.";

/** "Enter VR" where the browser has a headset, and otherwise how to get there. `left` is called when the scene is the desktop's again. */
export function vrButton(renderer: WebGLRenderer, tour: Tour, left: () => void): HTMLElement {
  const note = html("span", { class: "vr-note", role: "status" });
  const enter = button("Enter VR", () => start(), { class: "enter-vr", hidden: true });
  const { xr } = navigator;

  const offer = async () => {
    enter.hidden = !(await xr?.isSessionSupported("immersive-vr").catch(() => false));
    fill(note, enter.hidden && (isSecureContext ? NO_HEADSET : "A headset needs this page over HTTPS."));
  };
  const start = async () => {
    enter.disabled = true;
    fill(note);
    try {
      const session = await xr?.requestSession("immersive-vr", { requiredFeatures: ["local-floor"] });
      if (session) await new Visit(renderer, tour, session).run();
    } catch (error) {
      fill(note, `The headset did not start: ${error instanceof Error ? error.message : error}`);
    }
    enter.disabled = false;
    left();
  };

  offer();
  xr?.addEventListener("devicechange", offer);
  return html("span", { class: "control vr screen-only" }, enter, note);
}
