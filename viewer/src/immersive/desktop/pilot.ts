import { MathUtils, PerspectiveCamera, type Ray, Raycaster, type Sphere, Vector2, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { offsetIn } from "../../core/dom";
import { isMoving, type Steer } from "../steering";

const HOME = new Vector3(0.5, 0.36, 1).setLength(4.6);
const UP = new Vector3(0, 1, 0);

/** The desktop's camera. A drag circles the embedding, or while `flying` turns on the spot. */
export class Pilot {
  readonly camera = new PerspectiveCamera(40, 1, 0.005, 100);
  readonly controls: OrbitControls;
  steering: Steer = { move: [0, 0, 0], turn: 0, grow: 0 };
  private flying = false;
  private stand = new Vector3();
  private time = 0;

  constructor(
    private canvas: HTMLCanvasElement,
    private moved: () => void,
  ) {
    this.controls = Object.assign(new OrbitControls(this.camera, canvas), {
      minDistance: 0.02,
      maxDistance: 30,
    });
    this.controls.addEventListener("change", () => {
      if (this.flying) this.shift(this.stand.clone().sub(this.camera.position));
      moved();
    });
    canvas.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    for (const type of ["focus", "blur"]) canvas.addEventListener(type, () => this.fly(this.flying));
    this.fly(false);
    this.reset();
  }

  get distance(): number {
    return this.controls.getDistance();
  }

  /** Sprites grow more slowly than the picture, so that zooming in uncovers points. */
  get grain(): number {
    return Math.min(1, Math.sqrt(this.distance / HOME.length()));
  }

  /** Where the camera is, and what it looks at. */
  get pose(): number[] {
    return [...this.camera.position, ...this.controls.target];
  }

  set pose(numbers: number[]) {
    this.place(new Vector3().fromArray(numbers), new Vector3().fromArray(numbers, 3));
  }

  fly(flying: boolean): void {
    this.flying = flying;
    this.stand.copy(this.camera.position);
    // Until the canvas has the focus, the wheel and a swipe scroll the page.
    const focused = this.canvas.matches(":focus");
    this.canvas.style.touchAction = focused ? "none" : "pan-y";
    const rotateSpeed = flying ? -0.12 : 0.7;
    Object.assign(this.controls, { enableZoom: focused && !flying, enablePan: !flying, rotateSpeed });
  }

  reset(): void {
    this.place(HOME, new Vector3());
  }

  /** Circle `target` from now on. */
  centreOn(target: Vector3): void {
    this.place(
      this.camera.position.clone().sub(this.controls.target).multiplyScalar(0.6).add(target),
      target,
    );
  }

  /** Fill the view with `bounds`, from the same side. */
  frame({ center, radius }: Sphere): void {
    const distance = Math.max(0.15, (1.2 * radius) / Math.sin(MathUtils.degToRad(this.camera.fov / 2)));
    this.place(
      this.camera.position.clone().sub(this.controls.target).setLength(distance).add(center),
      center,
    );
  }

  fit(width: number, height: number): void {
    // On a narrow screen it is the width that must hold the embedding.
    Object.assign(this.camera, { aspect: width / height, zoom: Math.min(1, width / height) });
    this.camera.updateProjectionMatrix();
  }

  /** Follow the keys or the gamepad. Returns whether they are still pushed. */
  advance(): boolean {
    const now = performance.now();
    const seconds = Math.min((now - this.time) / 1000, 0.05);
    this.time = now;
    if (!isMoving(this.steering)) return false;
    const { camera, controls, steering } = this;
    const step = new Vector3(...steering.move).applyQuaternion(camera.quaternion);
    this.shift(step.multiplyScalar(0.35 * this.distance * seconds));
    const arm = camera.position
      .clone()
      .sub(controls.target)
      .applyAxisAngle(UP, steering.turn * seconds);
    if (this.flying) this.place(camera.position, camera.position.clone().sub(arm));
    else
      this.place(arm.divideScalar(Math.exp(steering.grow * seconds)).add(controls.target), controls.target);
    return true;
  }

  /** The ray through a pointer, or straight ahead. */
  ray(pointer?: MouseEvent): Ray {
    const { clientWidth, clientHeight } = this.canvas;
    const [x, y] = pointer ? offsetIn(this.canvas, pointer) : [clientWidth / 2, clientHeight / 2];
    const caster = new Raycaster();
    caster.setFromCamera(new Vector2((2 * x) / clientWidth - 1, 1 - (2 * y) / clientHeight), this.camera);
    return caster.ray;
  }

  /** The angle that so many pixels span. */
  angle(pixels: number): number {
    return (MathUtils.degToRad(this.camera.getEffectiveFOV()) * pixels) / this.canvas.clientHeight;
  }

  private wheel(event: WheelEvent): void {
    if (!this.flying || !this.canvas.matches(":focus")) return;
    event.preventDefault();
    const step = this.ray(event).direction.multiplyScalar(-0.04 * Math.sign(event.deltaY) * this.distance);
    this.shift(step);
    this.place(this.camera.position, this.controls.target);
  }

  private shift(by: Vector3): void {
    this.camera.position.add(by);
    this.controls.target.add(by);
  }

  private place(position: Vector3, target: Vector3): void {
    this.stand.copy(position);
    this.camera.position.copy(position);
    this.controls.target.copy(target);
    this.controls.update();
    this.moved();
  }
}
