const VERTEX = `#version 300 es
layout(location = 0) in vec2 position;
layout(location = 1) in vec4 color;
uniform vec4 transform, wash;
uniform float size;
flat out vec4 paint;
void main() {
  gl_Position = vec4(position * transform.xy + transform.zw, 0.0, 1.0);
  gl_PointSize = size + 1.0;
  paint = vec4(mix(color.rgb, wash.rgb, wash.a), size + 1.0);
}`;

const FRAGMENT = `#version 300 es
precision mediump float;
flat in vec4 paint;
out vec4 pixel;
void main() {
  float cover = clamp((0.5 - length(gl_PointCoord - 0.5)) * paint.a, 0.0, 1.0);
  pixel = vec4(paint.rgb, 1.0) * cover;
}`;

export interface Dots {
  xy: Float32Array;
  colors: Uint8Array;
  /** Scale x, scale y, shift x, shift y, into clip space. */
  transform: number[];
  /** The canvas's pixels to a CSS pixel. */
  pixelRatio: number;
  /** From the bottom up. */
  layers: Layer[];
}

export interface Layer {
  points: Uint32Array;
  /** The diameter, in CSS pixels. */
  size: number;
  /** Red, green and blue from 0 to 1, and how far they replace the points' own colours. */
  wash?: number[];
}

/** Draws every flat view with one WebGL context, of which a browser allows only a few, and copies it out. */
export class PointRenderer {
  /** A fixed shuffle, so that no class lies on top merely because its rows come last. */
  readonly order: Uint32Array;
  private device: Device | null = null;

  constructor(count: number, signal: AbortSignal) {
    this.order = shuffled(count);
    signal.addEventListener("abort", () => this.device?.gl.getExtension("WEBGL_lose_context")?.loseContext());
  }

  /** Replace what `target` shows. */
  draw(target: CanvasRenderingContext2D, dots: Dots): void {
    const { width, height } = target.canvas;
    if (!this.device || this.device.gl.isContextLost()) this.device = Device.open();
    target.clearRect(0, 0, width, height);
    if (!this.device) {
      target.font = `${13 * dots.pixelRatio}px sans-serif`;
      target.fillText("This picture needs WebGL 2.", 8, height / 2, width - 16);
      return;
    }
    this.device.begin(width, height, dots);
    for (const layer of dots.layers) if (layer.points.length) this.device.draw(layer, dots.pixelRatio);
    const { canvas } = this.device;
    target.drawImage(canvas, 0, canvas.height - height, width, height, 0, 0, width, height);
    target.canvas.dataset.drawn = "";
  }
}

class Device {
  private buffers = new WeakMap<ArrayBufferView, WebGLBuffer>();
  private uniforms: Record<string, WebGLUniformLocation | null>;

  static open(): Device | null {
    const canvas = document.createElement("canvas");
    const gl = canvas.getContext("webgl2", { antialias: false, depth: false });
    return gl && new Device(canvas, gl);
  }

  private constructor(
    readonly canvas: HTMLCanvasElement,
    readonly gl: WebGL2RenderingContext,
  ) {
    const program = gl.createProgram();
    for (const [type, source] of [
      [gl.VERTEX_SHADER, VERTEX],
      [gl.FRAGMENT_SHADER, FRAGMENT],
    ] as const) {
      const shader = gl.createShader(type) as WebGLShader;
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    this.uniforms = Object.fromEntries(
      ["transform", "size", "wash"].map((name) => [name, gl.getUniformLocation(program, name)]),
    );
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.enableVertexAttribArray(0);
    gl.enableVertexAttribArray(1);
  }

  begin(width: number, height: number, { xy, colors, transform }: Dots): void {
    const { gl, canvas } = this;
    if (canvas.width < width) canvas.width = width;
    if (canvas.height < height) canvas.height = height;
    gl.viewport(0, 0, width, height);
    gl.clear(gl.COLOR_BUFFER_BIT);
    this.bind(gl.ARRAY_BUFFER, xy);
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
    this.bind(gl.ARRAY_BUFFER, colors);
    gl.vertexAttribPointer(1, 4, gl.UNSIGNED_BYTE, true, 0, 0);
    gl.uniform4fv(this.uniforms.transform, transform);
  }

  draw({ points, size, wash = [0, 0, 0, 0] }: Layer, pixelRatio: number): void {
    const { gl } = this;
    gl.uniform1f(this.uniforms.size, size * pixelRatio);
    gl.uniform4fv(this.uniforms.wash, wash);
    this.bind(gl.ELEMENT_ARRAY_BUFFER, points);
    gl.drawElements(gl.POINTS, points.length, gl.UNSIGNED_INT, 0);
  }

  /** Each array is uploaded once; its buffer is collected with it. */
  private bind(target: number, array: ArrayBufferView): void {
    const { gl } = this;
    const known = this.buffers.get(array);
    const buffer = known ?? gl.createBuffer();
    gl.bindBuffer(target, buffer);
    if (!known) gl.bufferData(target, array, gl.STATIC_DRAW);
    this.buffers.set(array, buffer);
  }
}

function shuffled(count: number): Uint32Array {
  const order = new Uint32Array(count);
  for (let i = 0, state = 1; i < count; i++) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    const j = Math.floor((state / 2 ** 32) * (i + 1));
    order[i] = order[j];
    order[j] = i;
  }
  return order;
}
