import { Matrix4, PerspectiveCamera, Plane, Quaternion, Ray, Vector3 } from "three";
import { frameCorners } from "three/addons/utils/CameraUtils.js";
import type { Wall } from "./protocol";

/** A wall as a window on the scene. */
export class Screen {
  readonly corner: Vector3;
  readonly across: Vector3;
  readonly up: Vector3;
  /** Into the room. */
  readonly normal: Vector3;
  private camera = new PerspectiveCamera(60, 1, 0.02, 2000);

  constructor(
    readonly name: string,
    wall: Wall,
  ) {
    this.corner = new Vector3(...wall.lower_left);
    this.across = new Vector3(...wall.lower_right).sub(this.corner);
    this.up = new Vector3(...wall.upper_left).sub(this.corner);
    this.normal = this.across.clone().cross(this.up).normalize();
  }

  get upright(): boolean {
    return Math.abs(this.normal.y) < 0.7;
  }

  /** The place that is these fractions of the way across and up. */
  at(across: number, up: number): Vector3 {
    return this.corner.clone().addScaledVector(this.across, across).addScaledVector(this.up, up);
  }

  /** A pose at the top left corner, lying in the wall. */
  get pose(): Matrix4 {
    const [x, y] = [this.across, this.up].map((edge) => edge.clone().normalize());
    return new Matrix4().makeBasis(x, y, this.normal).setPosition(this.at(0, 1));
  }

  get facing(): Quaternion {
    return new Quaternion().setFromRotationMatrix(this.pose);
  }

  /** The fractions across and up at which a ray meets the wall's plane, if it does. */
  crossing(ray: Ray): [number, number] | null {
    const plane = new Plane().setFromNormalAndCoplanarPoint(this.normal, this.corner);
    const at = ray.intersectPlane(plane, new Vector3())?.sub(this.corner);
    return at ? [at.dot(this.across) / this.across.lengthSq(), at.dot(this.up) / this.up.lengthSq()] : null;
  }

  /** The off-axis view from `eye`. Calling `updateProjectionMatrix` on it would undo that. */
  seenFrom(eye: Vector3): PerspectiveCamera {
    // A head that touches or passes the wall has no view through it, so it is held just inside.
    const depth = eye.clone().sub(this.corner).dot(this.normal);
    this.camera.position.copy(eye).addScaledVector(this.normal, Math.max(0, 0.01 - depth));
    frameCorners(this.camera, this.corner, this.at(1, 0), this.at(0, 1));
    return this.camera;
  }

  rayThrough(eye: Vector3, across: number, up: number): Ray {
    return new Ray(eye.clone()).lookAt(this.at(across, up));
  }
}
