import { dot } from "@botholomew/base";

/** A vector at a byte a dimension. */
export interface Packed {
  bytes: Int8Array;
  length: number;
}

const ALIKE_IN_MEANING = 0.72;

export function alikeInMeaning(a: Packed, b: Packed): boolean {
  return dot(a.bytes, b.bytes) > ALIKE_IN_MEANING * a.length * b.length;
}

export function pack(vector: Float32Array): string {
  const scale = 127 / Math.max(...vector.map(Math.abs));
  return Buffer.from(Int8Array.from(vector, (value) => Math.round(value * scale)).buffer).toString("base64");
}

export function unpack(text: string): Packed {
  const bytes = new Int8Array(Buffer.from(text, "base64"));
  return { bytes, length: Math.sqrt(dot(bytes, bytes)) };
}
