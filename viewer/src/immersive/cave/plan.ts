import { Box3, MathUtils, Vector3 } from "three";
import { button, fill, html, svg } from "../../core/dom";
import type { Frame, Place } from "./protocol";
import type { Screen } from "./screen";

const CLEARANCE = 0.15;

/** The room from above, with a head to drag about while no tracker sees a real one. */
export class Plan {
  readonly element: HTMLFieldSetElement;
  private head = svg(
    "g",
    { class: "head" },
    svg("path", { d: "M0 0 L-0.45 -0.7 A0.83 0.83 0 0 1 0.45 -0.7 Z" }),
    svg("circle", { r: 0.13 }),
  );
  private outline = svg("polygon", { class: "model" });
  private sliders: Record<"x" | "y" | "z" | "turn", HTMLInputElement>;
  private edited = Number.NEGATIVE_INFINITY;

  constructor(screens: Screen[], start: Place, move: (position: Place, turn: number) => void) {
    const corners = screens.flatMap((screen) => [screen.at(0, 0), screen.at(1, 1)]);
    const { min, max } = new Box3().setFromPoints([...corners, new Vector3(...start).addScalar(0.5)]);
    const slider = (from: number, to: number, step = 0.01) =>
      html("input", { type: "range", min: from.toFixed(2), max: to.toFixed(2), step });
    this.sliders = {
      x: slider(min.x + CLEARANCE, max.x - CLEARANCE),
      z: slider(min.z + CLEARANCE, max.z - CLEARANCE),
      y: slider(Math.min(min.y, 0) + CLEARANCE, max.y - CLEARANCE),
      turn: slider(-180, 180, 1),
    };
    const { x, y, z, turn } = this.sliders;
    const send = () => {
      this.edited = performance.now();
      move([x.valueAsNumber, y.valueAsNumber, z.valueAsNumber], -MathUtils.degToRad(turn.valueAsNumber));
    };

    const walls = screens.map((screen) => {
      const around = [screen.at(0, 0), screen.at(1, 0), screen.at(1, 1), screen.at(0, 1)];
      return svg("polygon", { class: screen.upright ? "upright" : "level", points: fromAbove(around) });
    });
    const viewBox = [min.x - 0.6, min.z - 0.6, max.x - min.x + 1.2, max.z - min.z + 0.9].join(" ");
    const map = svg("svg", { viewBox, role: "img", "aria-label": "The room from above" });
    const drag = (event: PointerEvent) => {
      if (event.buttons !== 1 || this.element.disabled) return;
      map.setPointerCapture(event.pointerId);
      const at = new DOMPoint(event.x, event.y).matrixTransform(map.getScreenCTM()?.inverse());
      [x.valueAsNumber, z.valueAsNumber] = [at.x, at.y];
      send();
    };
    map.addEventListener("pointerdown", drag);
    map.addEventListener("pointermove", drag);

    const reset = () => {
      // So that the next frame puts the sliders back too.
      this.edited = Number.NEGATIVE_INFINITY;
      move(start, 0);
    };
    const labelled = (name: string, input: HTMLInputElement) => html("label", {}, name, input);
    this.element = html("fieldset", { class: "plan" }, fill(map, walls, this.outline, this.head), [
      labelled("Across", x),
      labelled("Back", z),
      labelled("Height", y),
      labelled("Turn", turn),
      button("Reset head", reset),
    ]);
    this.element.addEventListener("input", send);
  }

  show({ head, model }: Frame): void {
    const [x, y, z] = head.slice(12);
    const turn = MathUtils.radToDeg(Math.atan2(head[2], head[0]));
    this.head.setAttribute("transform", `translate(${x} ${z}) rotate(${turn})`);
    const column = (i: number) => new Vector3().fromArray(model, 4 * i);
    const corner = (a: number, b: number) =>
      column(3).addScaledVector(column(0), a).addScaledVector(column(2), b);
    this.outline.setAttribute(
      "points",
      fromAbove([corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)]),
    );
    // Frames that were already on their way must not pull a slider back from under the hand.
    if (performance.now() - this.edited < 1000) return;
    for (const [name, value] of Object.entries({ x, y, z, turn })) {
      this.sliders[name as keyof Plan["sliders"]].valueAsNumber = value;
    }
  }
}

function fromAbove(places: Vector3[]): string {
  return places.map(({ x, z }) => `${x},${z}`).join(" ");
}
