import { least } from "d3-array";
import { Group, MathUtils, Ray, Vector3 } from "three";
import type { Viewer } from "../../core/viewer";
import { beam } from "../scene/marks";
import { Panel } from "../scene/panel";
import { solidEmbeddings, World } from "../scene/world";
import type { Config, Frame } from "./protocol";
import { Screen } from "./screen";

/** Of a wall's width. */
const CARD_SHARE = 0.18;
const CARD_MARGIN_METRES = 0.03;

/** A page's copy of the master's scene. What it shows depends on the frame alone. */
export class Replica {
  readonly world: World;
  readonly screens: Screen[];
  readonly head = new Vector3();
  private wand = Object.assign(new Group(), { matrixAutoUpdate: false });
  private beam = beam();
  private panel: Panel;
  private picked = "";

  constructor(viewer: Viewer, { room }: Config) {
    this.world = new World(viewer, solidEmbeddings(viewer)[0]);
    this.screens = Object.entries(room.walls).map(([name, wall]) => new Screen(name, wall));
    // In the plane of the front wall, where both eyes see it alike and it is easiest to read.
    const front = this.screens.reduce((best, screen) => (screen.normal.z > best.normal.z ? screen : best));
    this.panel = new Panel(viewer);
    this.panel.material.depthTest = true;
    this.panel.applyMatrix4(front.pose);
    this.panel.position.copy(front.at(0.02, 0.98));
    this.panel.scale.setScalar(Math.min(0.27 * front.across.length(), 0.4 * front.up.length()));
    this.world.room.add(this.wand.add(this.beam), this.panel);
  }

  get selected(): number | null {
    return this.world.viewer.store.state.selection[0] ?? null;
  }

  adopt(frame: Frame): void {
    const { world, wand, head } = this;
    const { store } = world.viewer;
    head.fromArray(frame.head, 12);
    world.model.matrix.fromArray(frame.model);
    world.show(frame.previous, frame.embedding, frame.blend);
    store.set({ embedding: frame.embedding, coloring: frame.coloring, thumbnails: frame.thumbnails });
    this.select(frame.pick);

    wand.visible = frame.wand !== null;
    if (frame.wand) wand.matrix.fromArray(frame.wand);
    wand.matrixWorldNeedsUpdate = true;
    const ray = new Ray().applyMatrix4(wand.matrix);
    const hover = wand.visible ? world.pick(ray, this.screenOn(ray).facing) : null;
    this.beam.scale.z = hover === null ? -3 : -ray.origin.distanceTo(world.where(hover));
    store.set({ hover });

    this.panel.update(frame.embedding);
    world.prepare(head);
    if (world.described !== null) this.pinCard(world.where(world.described));
  }

  /** The wall that a ray meets, or passes nearest to. */
  private screenOn(ray: Ray): Screen {
    const outside = (screen: Screen) =>
      Math.max(...(screen.crossing(ray) ?? [Number.MAX_VALUE]).map((share) => Math.abs(share - 0.5)));
    return least(this.screens, outside) as Screen;
  }

  /** In the wall that shows `target`, beside it and wholly on that wall. */
  private pinCard(target: Vector3): void {
    const { card } = this.world;
    const sight = new Ray(this.head).lookAt(target);
    const screen = this.screenOn(sight);
    const [across, up] = [screen.across.length(), screen.up.length()];
    const [x, y] = screen.crossing(sight) ?? [1, 1];
    const width = Math.min(CARD_SHARE * across, (0.9 * up) / card.filled);
    const [height, gap] = [width * card.filled, 0.3 * width];
    const beside = x * across + gap + width < across ? x * across + gap : x * across - gap - width;
    const left = MathUtils.clamp(beside, CARD_MARGIN_METRES, across - width - CARD_MARGIN_METRES);
    const top = MathUtils.clamp(y * up + height / 2, height + CARD_MARGIN_METRES, up - CARD_MARGIN_METRES);
    card.position.copy(screen.at(left / across, top / up));
    card.quaternion.copy(screen.facing);
    card.scale.setScalar(width);
  }

  private select(pick: Frame["pick"]): void {
    if (JSON.stringify(pick) === this.picked) return;
    this.picked = JSON.stringify(pick);
    const ray = pick && new Ray(new Vector3(...pick.origin), new Vector3(...pick.direction));
    const point = pick && ray && this.world.pickIn(pick, ray, this.screenOn(ray).facing);
    this.world.viewer.store.select(point === null ? [] : [point]);
  }
}
