import {
  type Box3,
  BufferGeometry,
  CylinderGeometry,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  RingGeometry,
  Vector3,
} from "three";
import { NEIGHBOR_COLORS, NEIGHBOR_KINDS, type Neighborhood } from "../../core/neighbors";

export const ACCENT = "#0b63a5";
const GRID_CELLS = 8;

/** A solid line from its origin along z, of length and width 1. WebGL's own lines are always one pixel wide. */
export function rod(color: string): Mesh<CylinderGeometry, MeshBasicMaterial> {
  const geometry = new CylinderGeometry(0.5, 0.5, 1, 6, 1, true).rotateX(Math.PI / 2).translate(0, 0, 0.5);
  return new Mesh(geometry, new MeshBasicMaterial({ color }));
}

/** The beam of a controller or wand; its length is `-scale.z`. */
export function beam(): Mesh {
  const mesh = rod(ACCENT);
  mesh.scale.set(0.003, 0.003, -3);
  return mesh;
}

export function ring(color: string): Mesh {
  const material = new MeshBasicMaterial({ color, depthTest: false });
  return Object.assign(new Mesh(new RingGeometry(0.9, 1, 40), material), { renderOrder: 1 });
}

/** Lines from a point to its neighbours, in the report's colours. */
export class Spokes extends Group {
  private kinds = NEIGHBOR_KINDS.map((kind) => ({ kind, pattern: rod(NEIGHBOR_COLORS[kind]) }));
  private ends: number[] = [];

  connect(near: Neighborhood | null): void {
    this.clear();
    this.ends = [];
    for (const { kind, pattern } of this.kinds) {
      for (const end of near?.[kind] ?? []) {
        this.add(pattern.clone());
        this.ends.push(end);
      }
    }
  }

  stretch(from: Vector3, where: (point: number) => Vector3, width: number): void {
    this.children.forEach((spoke, i) => {
      const to = where(this.ends[i]);
      spoke.position.copy(from);
      spoke.scale.set(width, width, Math.max(from.distanceTo(to), 1e-6));
      spoke.lookAt(to);
    });
  }
}

/** A box with a ruled floor, against which the eye can judge depth. */
export class Cage extends LineSegments {
  constructor() {
    const ends: Vector3[] = [];
    // In short pieces, because some renderers drop a whole line that passes beside the eye.
    const line = (a: number[], b: number[]) => {
      const along = (i: number) => new Vector3(...a).lerp(new Vector3(...b), i / GRID_CELLS);
      for (let i = 0; i < GRID_CELLS; i++) ends.push(along(i), along(i + 1));
    };
    for (let i = 0; i <= GRID_CELLS; i++) {
      line([i / GRID_CELLS, 0, 0], [i / GRID_CELLS, 0, 1]);
      line([0, 0, i / GRID_CELLS], [1, 0, i / GRID_CELLS]);
    }
    for (const a of [0, 1]) {
      line([a, 1, 0], [a, 1, 1]);
      line([0, 1, a], [1, 1, a]);
      for (const b of [0, 1]) line([a, 0, b], [a, 1, b]);
    }
    super(new BufferGeometry().setFromPoints(ends), new LineBasicMaterial({ color: "#d3d6de" }));
  }

  enclose(bounds: Box3): void {
    bounds.expandByScalar(0.04).getSize(this.scale);
    this.position.copy(bounds.min);
  }
}
