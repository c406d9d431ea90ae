import { unzlibSync } from "fflate";

const TYPES = { uint8: Uint8Array, int32: Int32Array, float32: Float32Array, float64: Float64Array };
type TypeName = keyof typeof TYPES;
type Unpacked<T extends TypeName> = (typeof TYPES)[T]["prototype"];

/** A flat array as `report/packing.py` writes it: split into byte planes, deflated, in base64. */
export interface Packed<T extends TypeName = TypeName> {
  type: T;
  length: number;
  data: string;
}

const unpacked = new WeakMap<Packed, unknown>();

/** The numbers of a packed array. They are decoded on first use and shared after that. */
export function unpack<T extends TypeName>(packed: Packed<T>): Unpacked<T> {
  if (!unpacked.has(packed)) {
    const type = TYPES[packed.type];
    const bytes = new Uint8Array(packed.length * type.BYTES_PER_ELEMENT);
    const planes = unzlibSync(fromBase64(packed.data), { out: new Uint8Array(bytes.length) });
    interleave(planes, bytes, type.BYTES_PER_ELEMENT);
    unpacked.set(packed, new type(bytes.buffer));
  }
  return unpacked.get(packed) as Unpacked<T>;
}

/** Rounded numbers: an entry stands for (entry + start) × step, and 0 for NaN. */
export interface Coarse extends Packed<"int32"> {
  step: number;
  start: number;
  /** Whether rounding changed nothing. */
  exact: boolean;
}

export type Numbers = Packed<"float32" | "float64"> | Coarse;

const expanded = new WeakMap<Coarse, Float64Array>();

export function unpackNumbers(packed: Numbers): Float32Array | Float64Array {
  if (!("step" in packed)) return unpack(packed);
  const { step, start } = packed;
  const values =
    expanded.get(packed) ??
    Float64Array.from(unpack(packed), (at) => (at ? (at + start) * step : Number.NaN));
  expanded.set(packed, values);
  return values;
}

function interleave(planes: Uint8Array, bytes: Uint8Array, width: number): void {
  let from = 0;
  for (let plane = 0; plane < width; plane++) {
    for (let to = plane; to < bytes.length; to += width) bytes[to] = planes[from++];
  }
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return bytes;
}
