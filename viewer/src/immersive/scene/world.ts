import {
  Box3,
  Color,
  Group,
  MathUtils,
  Matrix4,
  Quaternion,
  type Ray,
  Scene,
  Sphere,
  Vector3,
  WebGLRenderer,
} from "three";
import type { Atlas } from "../../core/atlas";
import { NEIGHBOR_KINDS } from "../../core/neighbors";
import type { Viewer } from "../../core/viewer";
import { INK } from "./board";
import { Card } from "./card";
import { Cloud } from "./cloud";
import { ACCENT, Cage, ring, Spokes } from "./marks";
import { pointOnRay, type Sprites } from "./pick";
import { BACKGROUND } from "./sprites";

/** A hand shakes by about this many radians. */
const HAND_TOLERANCE = 0.02;

export interface Appearance {
  model: number[];
  embedding: number;
  thumbnails: boolean;
}

/** The embeddings worth walking through: those with three dimensions, or all if there is none. */
export function solidEmbeddings({ payload }: Viewer): number[] {
  const solid = [...payload.embeddings.keys()].filter((i) => payload.embeddings[i].dims >= 3);
  return solid.length ? solid : [...payload.embeddings.keys()];
}

/** Null where the browser has no WebGL 2. `signal` releases it. */
export function openRenderer(viewer: Viewer, signal?: AbortSignal): WebGLRenderer | null {
  try {
    // Smoothing costs most where it shows least: among very many small points.
    const renderer = new WebGLRenderer({ antialias: viewer.payload.count <= 20_000 });
    signal?.addEventListener("abort", () => {
      renderer.dispose();
      renderer.forceContextLoss();
    });
    return renderer;
  } catch {
    return null;
  }
}

/** The one scene of the desktop, the headset and the walls. It follows the store's colours and selection. */
export class World {
  readonly scene = new Scene();
  /** Its matrix places the embedding, which fills [-1, 1], in the room. */
  readonly model = new Group();
  /** The card and whatever else is only for someone who stands in the scene. */
  readonly room = new Group();
  /** Resolves when the pictures, if any, can be drawn. */
  readonly ready: Promise<void>;
  readonly stop: () => void;
  embedding: number;
  /** A factor on the size of the sprites. */
  grain = 1;
  readonly card: Card;
  /** The point that the card describes. */
  described: number | null = null;
  private cloud: Cloud;
  private cage = new Cage();
  private spokes = new Spokes();
  private rings = { selected: ring(INK), hovered: ring(ACCENT) };
  private atlas: Atlas | null = null;
  private shown = "";
  private painted = false;

  constructor(
    readonly viewer: Viewer,
    embedding: number,
  ) {
    this.embedding = embedding;
    this.cloud = new Cloud(viewer.payload.count);
    this.card = new Card(viewer);
    this.model.matrixAutoUpdate = false;
    this.model.add(this.cloud.object, this.cage);
    this.room.add(this.card);
    this.scene.background = new Color(BACKGROUND);
    this.scene.add(this.model, this.room, this.spokes, ...Object.values(this.rings));
    this.show(embedding, embedding, 1);
    this.stop = viewer.store.watch(["coloring", "selection"], () => {
      this.painted = false;
    });
    this.ready = viewer.atlas().then((atlas) => {
      this.atlas = atlas;
      if (atlas) this.cloud.useAtlas(atlas);
    });
  }

  /** `blend` runs from 0 to 1 as the points travel from one embedding to the other. */
  show(previous: number, embedding: number, blend: number): void {
    const moment = [previous, embedding, blend].join();
    if (moment === this.shown) return;
    this.painted &&= embedding === this.embedding;
    [this.shown, this.embedding] = [moment, embedding];
    const { viewer, cloud } = this;
    cloud.move(viewer.positions(previous), viewer.positions(embedding), MathUtils.smoothstep(blend, 0, 1));
    this.cage.enclose(new Box3().setFromBufferAttribute(cloud.positions));
  }

  /** Bring everything up to date for someone at `head`. Call it once a frame, not once an eye. */
  prepare(head: Vector3): void {
    const { selection, hover, thumbnails } = this.viewer.store.state;
    const selected = selection.length === 1 ? selection[0] : null;
    this.paint();
    const scale = this.model.matrix.getMaxScaleOnAxis();
    const size = this.grain * this.cloud.spriteSize(scale, thumbnails);
    this.cloud.dress(size, scale, thumbnails);
    this.model.matrixWorldNeedsUpdate = true;

    for (const [mark, point] of [
      [this.rings.selected, selected],
      [this.rings.hovered, hover],
    ] as const) {
      mark.visible = point !== null;
      if (point === null) continue;
      mark.position.copy(this.where(point));
      mark.scale.setScalar(Math.max(0.9 * size, 0.007 * head.distanceTo(mark.position)));
      mark.lookAt(head);
    }
    if (selected !== null) {
      const from = this.where(selected);
      this.spokes.stretch(from, (point) => this.where(point), 0.002 * head.distanceTo(from));
    }
    const described = hover ?? selected;
    this.described = described;
    this.card.visible = this.room.visible && described !== null;
    if (this.card.visible && described !== null) {
      this.card.describe(described, this.embedding, this.atlas);
      this.card.hold(this.where(described), head);
    }
  }

  /** A point's place in the room. */
  where(point: number): Vector3 {
    return new Vector3().fromBufferAttribute(this.cloud.positions, point).applyMatrix4(this.model.matrix);
  }

  /** Around the selection and its neighbours, in the room. */
  litBounds(): Sphere {
    const box = new Box3();
    for (const point of this.viewer.lit(this.embedding).points) box.expandByPoint(this.where(point));
    return box.getBoundingSphere(new Sphere());
  }

  /** The point that a ray through the room is aimed at, on a screen that is turned by `facing`. */
  pick(ray: Ray, facing = new Quaternion(), tolerance = HAND_TOLERANCE): number | null {
    this.paint();
    const { positions, isFaded } = this.cloud;
    const [local, shape] = this.aim(ray, this.model.matrix, this.viewer.store.state.thumbnails, facing);
    return pointOnRay({ ...shape, positions: positions.array as Float32Array, isFaded }, local, tolerance);
  }

  /** The same as things stood when `selected` was, and depending on nothing else, so that all walls agree. */
  pickIn(
    { model, embedding, thumbnails, selected }: Appearance & { selected: number | null },
    ray: Ray,
    facing: Quaternion,
  ): number | null {
    const near = selected === null ? null : this.viewer.neighbors(selected, embedding);
    const lit = new Set([selected, ...NEIGHBOR_KINDS.flatMap((kind) => near?.[kind] ?? [])]);
    const isFaded = (point: number) => selected !== null && !lit.has(point);
    const [local, shape] = this.aim(ray, new Matrix4().fromArray(model), thumbnails, facing);
    return pointOnRay(
      { ...shape, positions: this.viewer.positions(embedding), isFaded },
      local,
      HAND_TOLERANCE,
    );
  }

  /** The ray and a sprite's shape, in the embedding's coordinates. */
  private aim(
    ray: Ray,
    model: Matrix4,
    thumbnails: boolean,
    facing: Quaternion,
  ): [Ray, Pick<Sprites, "radius" | "edges">] {
    const [scale, inverse] = [model.getMaxScaleOnAxis(), model.clone().invert()];
    const radius = (this.grain * this.cloud.spriteSize(scale, thumbnails)) / scale / 2;
    const edge = (x: number, y: number) =>
      new Vector3(x, y, 0).applyQuaternion(facing).transformDirection(inverse);
    return [
      ray.clone().applyMatrix4(inverse),
      { radius, edges: thumbnails ? [edge(1, 0), edge(0, 1)] : null },
    ];
  }

  private paint(): void {
    if (this.painted) return;
    const { viewer, embedding } = this;
    const { points, near } = viewer.lit(embedding);
    this.cloud.paint(viewer.colors(viewer.store.state.coloring, embedding), points);
    this.spokes.connect(near);
    this.painted = true;
  }
}
