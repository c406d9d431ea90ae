import { CanvasTexture, Mesh, MeshBasicMaterial, PlaneGeometry, SRGBColorSpace } from "three";

export const INK = "#1f2430";
export const SOFT = "#5b6270";
const MOST_LETTERS = 200;

interface Lettering {
  size?: number;
  color?: string;
  bold?: boolean;
  align?: CanvasTextAlign;
  /** Whether to cut out the middle, since ids and paths differ at their ends. */
  keepEnd?: boolean;
}

/** A sheet in the scene, one unit wide, to write on. Its origin is its top left corner. */
export class Board extends Mesh<PlaneGeometry, MeshBasicMaterial> {
  protected pen: CanvasRenderingContext2D;

  /** In pixels. What is written may be shorter than `height`. */
  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const map = Object.assign(new CanvasTexture(canvas), { colorSpace: SRGBColorSpace, anisotropy: 4 });
    super(
      new PlaneGeometry(1, height / width).translate(0.5, -height / width / 2, 0),
      new MeshBasicMaterial({ map, transparent: true, depthTest: false }),
    );
    this.pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.renderOrder = 2;
  }

  protected wipe(height: number): void {
    this.pen.clearRect(0, 0, this.width, this.height);
    this.box(2, 2, this.width - 4, height - 4, "#fff", "#b9bec9");
    if (this.material.map) this.material.map.needsUpdate = true;
  }

  protected box(x: number, y: number, width: number, height: number, fill: string, edge = fill): void {
    const pen = Object.assign(this.pen, { fillStyle: fill, strokeStyle: edge, lineWidth: 2 });
    pen.beginPath();
    pen.roundRect(x, y, width, height, 14);
    pen.fill();
    pen.stroke();
  }

  /** One line, centred on `y` and cut short to fit `room`. Returns its width. */
  protected write(text: string, x: number, y: number, room: number, style: Lettering = {}): number {
    const { size = 26, color = INK, bold = false, align = "left", keepEnd = false } = style;
    const font = `${bold ? 600 : 400} ${size}px Inter, system-ui, sans-serif`;
    const pen = Object.assign(this.pen, { font, fillStyle: color, textAlign: align, textBaseline: "middle" });
    const letters = Array.from(text);
    let line = text;
    for (let kept = Math.min(letters.length, MOST_LETTERS); pen.measureText(line).width > room && kept--; ) {
      const end = keepEnd ? Math.ceil(0.8 * kept) : 0;
      line = [...letters.slice(0, kept - end), "…", ...letters.slice(letters.length - end)].join("");
    }
    pen.fillText(line, x, y);
    return pen.measureText(line).width;
  }

  /** A name on the left and its value on the right. */
  protected entry(name: string, value: string, x: number, y: number, room: number): void {
    const taken = this.write(value, x + room, y, 0.65 * room, { align: "right" });
    this.write(name, x, y, room - taken - 16, { color: SOFT });
  }
}
