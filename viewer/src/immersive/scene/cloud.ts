import {
  BufferAttribute,
  BufferGeometry,
  LinearMipmapNearestFilter,
  Points,
  type ShaderMaterial,
  Texture,
  Vector4,
} from "three";
import type { Atlas } from "../../core/atlas";
import { spriteMaterial, spriteUniforms } from "./sprites";

/** Every point, as a ball or as its picture, in one draw call; and any that are lit again, over the rest. */
export class Cloud {
  readonly object: Points<BufferGeometry, ShaderMaterial>;
  readonly positions: BufferAttribute;
  readonly tints: BufferAttribute;
  private lit: Points<BufferGeometry, ShaderMaterial>;
  private uniforms = spriteUniforms();
  private balls = spriteMaterial(this.uniforms, false);
  private pictures?: ShaderMaterial;

  constructor(private count: number) {
    this.positions = new BufferAttribute(new Float32Array(3 * count), 3);
    this.tints = new BufferAttribute(new Uint8Array(4 * count), 4, true);
    [this.object, this.lit] = [this.layer(), this.layer()];
    this.lit.geometry.setIndex(new BufferAttribute(new Uint32Array(count), 1));
    this.object.add(this.lit);
    this.object.onAfterRender = (renderer) => this.lit.visible && renderer.clearDepth();
  }

  private layer(): Points<BufferGeometry, ShaderMaterial> {
    const geometry = new BufferGeometry();
    geometry.setAttribute("position", this.positions).setAttribute("tint", this.tints);
    const layer = Object.assign(new Points(geometry, this.balls), { frustumCulled: false });
    const viewport = new Vector4();
    layer.onBeforeRender = (renderer) => {
      renderer.getCurrentViewport(viewport);
      this.uniforms.viewport.value.set(viewport.width, viewport.height);
      layer.material.uniformsNeedUpdate = true;
    };
    return layer;
  }

  isFaded = (point: number): boolean => this.tints.array[4 * point + 3] === 0;

  useAtlas(atlas: Atlas): void {
    const texture = Object.assign(new Texture(atlas.image), { flipY: false, needsUpdate: true });
    texture.minFilter = LinearMipmapNearestFilter;
    this.uniforms.atlas.value = texture;
    this.uniforms.grid.value.set(atlas.columns, atlas.rows);
    this.pictures = spriteMaterial(this.uniforms, true);
  }

  /** A sprite's width in the room. It grows more slowly than the cloud, so that enlarging uncovers points. */
  spriteSize(scale: number, pictures: boolean): number {
    const spacing = Math.min(this.count ** (-1 / 3), 0.2);
    return (pictures ? 1.2 : 0.36) * spacing * Math.min(scale, Math.sqrt(scale));
  }

  dress(size: number, radius: number, pictures: boolean): void {
    this.object.material = this.lit.material = (pictures && this.pictures) || this.balls;
    this.uniforms.size.value = size;
    this.uniforms.radius.value = radius;
  }

  move(from: Float32Array, to: Float32Array, share: number): void {
    const { array } = this.positions;
    if (share === 1) array.set(to);
    else for (let i = 0; i < array.length; i++) array[i] = from[i] + share * (to[i] - from[i]);
    this.positions.needsUpdate = true;
  }

  /** If any points are `lit`, the others fade. */
  paint(colors: Uint8Array, lit: Uint32Array): void {
    const { array } = this.tints;
    array.set(colors);
    if (lit.length) for (let i = 3; i < array.length; i += 4) array[i] = 0;
    for (let i = 0; i < lit.length; i++) array[4 * lit[i] + 3] = 255;
    this.tints.needsUpdate = true;
    const { geometry } = this.lit;
    Object.assign(geometry.index as BufferAttribute, { needsUpdate: true }).array.set(lit);
    geometry.setDrawRange(0, lit.length);
    this.lit.visible = lit.length > 0;
    this.object.renderOrder = lit.length ? -0.5 : 0;
  }
}
