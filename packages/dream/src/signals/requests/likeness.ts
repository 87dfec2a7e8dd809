import { dot } from "@botholomew/base";
import type { RequestCount } from "../../core/counts.ts";
import { AGAINST, isDistinctive } from "./terms.ts";

/** A vector at a byte a dimension. */
export interface Packed {
  bytes: Int8Array;
  length: number;
}

const ROUTINE_WEIGHT = 0.4;
const ALIKE_IN_WORDS = 0.52;
const ALIKE_IN_MEANING = 0.72;

export function pullSameWay(a: RequestCount, b: RequestCount): boolean {
  return (a.terms[0] === AGAINST) === (b.terms[0] === AGAINST);
}

/** It depends on the two alone, so the order in which requests arrive does not matter. */
export function alikeInWords(a: RequestCount, b: RequestCount): boolean {
  const shared = a.terms.filter((term) => term !== AGAINST && b.terms.includes(term));
  if (shared.length < 2 || (a.terms[0] !== AGAINST && !shared.some(isDistinctive))) return false;
  return weightOf(shared) >= ALIKE_IN_WORDS * Math.sqrt(weightOf(a.terms) * weightOf(b.terms));
}

export function alikeInMeaning(a: Packed, b: Packed): boolean {
  return dot(a.bytes, b.bytes) > ALIKE_IN_MEANING * a.length * b.length;
}

/** "Tabs for indentation" and "spaces for indentation" are close in meaning, and the one word that differs is the point. */
export function differInValue(a: RequestCount, b: RequestCount): boolean {
  const only = (own: RequestCount, other: RequestCount): string[] =>
    own.terms.filter((term) => !other.terms.includes(term));
  const [left, right] = [only(a, b), only(b, a)];
  return left.length === 1 && right.length === 1 && [...left, ...right].every(isDistinctive);
}

export function pack(vector: Float32Array): string {
  const scale = 127 / Math.max(...vector.map(Math.abs));
  return Buffer.from(Int8Array.from(vector, (value) => Math.round(value * scale)).buffer).toString("base64");
}

export function unpack(text: string): Packed {
  const bytes = new Int8Array(Buffer.from(text, "base64"));
  return { bytes, length: Math.sqrt(dot(bytes, bytes)) };
}

function weightOf(terms: string[]): number {
  return terms.reduce((sum, term) => sum + (isDistinctive(term) ? 1 : term === AGAINST ? 0 : ROUTINE_WEIGHT), 0);
}
