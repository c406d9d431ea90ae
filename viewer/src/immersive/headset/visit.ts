import {
  CircleGeometry,
  Group,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  PerspectiveCamera,
  Quaternion,
  Vector3,
  type WebGLRenderer,
} from "three";
import { Panel } from "../scene/panel";
import type { Tour } from "../tour";
import { gripOf, Hand } from "./hand";

// Metres: the embedding starts 1.5 m across, at chest height, a step ahead.
const HOME = { centre: new Vector3(0, 1.35, -1.5), scale: 0.75 };
// The panel's top left corner, from the eyes.
const PANEL = { corner: new Vector3(-0.78, 0.12, -0.52), width: 0.5, turn: 0.7 };
const [SPEED, SNAP] = [1, Math.PI / 6];
const [SMALLEST, LARGEST] = [0.02, 500];
const UP = new Vector3(0, 1, 0);

/** One session in a headset. The headset owns the camera, so the viewer travels by moving its parent. */
export class Visit {
  private life = new AbortController();
  private rig = new Group();
  private camera = new PerspectiveCamera(60, 1, 0.03, 2000);
  private head = new Vector3();
  private facing = new Quaternion();
  private hands: Hand[];
  /** The hand that last pulled its trigger. */
  private pointer?: Hand;
  private panel: Panel;
  private panelWanted = true;
  private held?: { count: number; grip: Matrix4 };
  private time = 0;

  constructor(
    private renderer: WebGLRenderer,
    private tour: Tour,
    private session: XRSession,
  ) {
    const select = (hand: Hand) => this.select(hand);
    this.hands = [0, 1].map((i) => new Hand(renderer.xr.getController(i), select, this.life.signal));
    const buttons: [string, () => void][] = [
      ["Reset", () => this.reset()],
      ["Exit VR", () => session.end()],
    ];
    if (tour.viewer.payload.thumbnails) buttons.unshift(["Images", () => tour.toggleThumbnails()]);
    this.panel = new Panel(tour.viewer, { turn: (what, by) => tour.turn(what, by), buttons });
    this.panel.scale.setScalar(PANEL.width);
    this.rig.add(this.camera, platform(), this.panel, ...this.hands.map(({ space }) => space));
  }

  /** Resolves when the session has ended. */
  async run(): Promise<void> {
    const { renderer, session } = this;
    const { world, viewer } = this.tour;
    const ended = new Promise((resolve) => renderer.xr.addEventListener("sessionend", resolve));
    try {
      renderer.xr.enabled = true;
      await renderer.xr.setSession(session).catch((error) => session.end().then(() => Promise.reject(error)));
      world.scene.add(this.rig);
      [world.room.visible, world.grain] = [true, 1];
      this.reset();
      renderer.setAnimationLoop((time, frame) => frame && this.frame(time, frame));
      await ended;
    } finally {
      renderer.setAnimationLoop(null);
      renderer.xr.enabled = world.room.visible = false;
      world.scene.remove(this.rig);
      world.model.matrix.identity();
      viewer.store.set({ hover: null });
      this.panel.material.map?.dispose();
      this.life.abort();
    }
  }

  private reset(): void {
    this.rig.position.setScalar(0);
    this.rig.quaternion.identity();
    this.tour.world.model.matrix.makeScale(HOME.scale, HOME.scale, HOME.scale).setPosition(HOME.centre);
  }

  private frame(time: number, frame: XRFrame): void {
    const { renderer, rig, camera, tour } = this;
    const space = renderer.xr.getReferenceSpace();
    const pose = space && frame.getViewerPose(space);
    if (!pose) return;
    const gaze = new Matrix4().fromArray(pose.transform.matrix);
    const seconds = Math.min((time - this.time) / 1000, 0.1);
    this.time = time;

    this.travel(gaze, seconds);
    this.placePanel(gaze);
    rig.updateMatrixWorld();
    this.head.setFromMatrixPosition(gaze).applyMatrix4(rig.matrix);
    this.facing.setFromRotationMatrix(gaze).premultiply(rig.quaternion);
    this.grab();
    tour.advance();
    this.aim();
    tour.world.prepare(this.head);
    renderer.render(tour.world.scene, camera);
  }

  /** The left stick walks. The right one rises, sinks, and turns in steps, which upsets fewer stomachs. */
  private travel(gaze: Matrix4, seconds: number): void {
    const { rig } = this;
    const stride = SPEED * seconds * Math.max(1, Math.sqrt(this.tour.world.model.matrix.getMaxScaleOnAxis()));
    for (const hand of this.hands) {
      const { x, y } = hand.stick;
      if (hand.source?.handedness === "right") {
        const turn = -SNAP * hand.flick();
        rig.position.sub(this.head).applyAxisAngle(UP, turn).add(this.head);
        rig.rotateY(turn);
        if (Math.abs(y) > Math.abs(x)) rig.position.y -= y * stride;
      } else {
        const step = new Vector3(x, 0, y).applyAxisAngle(UP, heading(gaze)).applyQuaternion(rig.quaternion);
        rig.position.addScaledVector(step, stride);
      }
    }
  }

  /** A or X puts the panel away, and brings it back to wherever the viewer then is. */
  private placePanel(gaze: Matrix4): void {
    const { panel } = this;
    if (this.hands.filter((hand) => hand.pressedFace()).length) {
      panel.visible = this.panelWanted = !panel.visible;
    }
    if (!this.panelWanted) return;
    this.panelWanted = false;
    panel.position.setFromMatrixPosition(gaze).add(PANEL.corner.clone().applyAxisAngle(UP, heading(gaze)));
    panel.rotation.y = heading(gaze) + PANEL.turn;
  }

  private grab(): void {
    const hands = this.hands.filter((hand) => hand.gripping);
    const before = this.held;
    this.held = hands.length ? { count: hands.length, grip: gripOf(hands) } : undefined;
    if (!this.held || before?.count !== hands.length) return;
    const { matrix } = this.tour.world.model;
    const moved = this.held.grip.clone().multiply(before.grip.invert()).multiply(matrix);
    const scale = moved.getMaxScaleOnAxis();
    if (scale > SMALLEST && scale < LARGEST) matrix.copy(moved);
  }

  private aim(): void {
    const { world, viewer, embedding } = this.tour;
    const hands = this.hands.filter(({ source }) => source);
    const pointer =
      hands.find((hand) => hand === this.pointer) ??
      hands.find(({ source }) => source?.handedness === "right") ??
      hands[0];
    let [hover, key]: [number | null, number] = [null, -1];
    for (const hand of hands) {
      const { ray } = hand;
      const onPanel = this.panel.aim(ray);
      let length = onPanel?.distance ?? 0.15;
      if (onPanel) key = Math.max(key, onPanel.key);
      else if (hand === pointer && !this.held) {
        hover = world.pick(ray, this.facing);
        length = hover === null ? 3 : ray.origin.distanceTo(world.where(hover));
      }
      hand.beam.scale.z = -length;
    }
    viewer.store.set({ hover });
    this.panel.update(embedding, key);
  }

  private select(hand: Hand): void {
    this.pointer = hand;
    hand.space.updateMatrixWorld();
    const onPanel = this.panel.aim(hand.ray);
    if (onPanel) onPanel.press?.();
    else this.tour.select(this.tour.world.pick(hand.ray, this.facing));
  }
}

/** Something to stand on, which travels with the viewer and hides nothing. */
function platform(): Mesh {
  const material = new MeshBasicMaterial({ color: "#e1e3e8", depthWrite: false });
  return Object.assign(new Mesh(new CircleGeometry(1, 48).rotateX(-Math.PI / 2), material), {
    renderOrder: -1,
  });
}

/** The turn about the vertical, to the left of −z. */
function heading({ elements }: Matrix4): number {
  return Math.atan2(-elements[2], elements[0]);
}
