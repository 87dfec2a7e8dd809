import { dot } from "../../../core/embedder.ts";

type Weights = Readonly<Record<string, number>>;

/** Logistic regression in two steps: wording gives a logit, and the blend makes it a calibrated probability. */
export interface WordsModel {
  version: number;
  words: Weights;
  blend: Weights;
}

/** Replaces the blend when the sentence has a vector from that embedder. */
export interface VectorsModel {
  version: number;
  embedder: string;
  /** One for each dimension. */
  vector: number[];
  blend: Weights;
}

/** What the blend is given. */
export interface Evidence {
  logit: number;
  /** The dot product of the sentence's vector with the model's, if it has one. */
  leaning?: number;
  isWork: boolean;
  /** Left out to rate a sentence as if it were said once. */
  repetition?: Weights;
}

/** Below this logit a sentence is dropped, and is neither counted nor embedded. */
export const LEAST_LOGIT = -3.5;

export function logitOf({ words }: Pick<WordsModel, "words">, features: string[]): number {
  const sum = features.reduce((total, name) => total + (Object.hasOwn(words, name) ? (words[name] ?? 0) : 0), 0);
  return (words.BIAS ?? 0) + sum * scaleFor(features);
}

/** Keeps a long sentence from outweighing a short one by its length alone. */
export function scaleFor(features: string[]): number {
  return (30 / Math.max(15, features.length)) ** 0.5;
}

export function leaningOf({ vector }: Pick<VectorsModel, "vector">, sentence: Float32Array): number {
  return dot(vector, sentence);
}

/** Work on code and plain chat are calibrated apart. Small talk recurs too, so in chat only a likely sentence gains by it. */
export function blendFeatures({ logit, leaning = 0, isWork, repetition = {} }: Evidence): Record<string, number> {
  const setting = isWork ? "work" : "chat";
  const own = { [setting]: 1, [`logit in ${setting}`]: logit, [`leaning in ${setting}`]: leaning };
  return isWork || logit > -1 ? { ...own, ...repetition } : own;
}

/** How likely the sentence is to be worth keeping, from 0 to 1. */
export function probabilityOf({ blend }: Pick<WordsModel, "blend">, evidence: Evidence): number {
  return chanceOf(blend, blendFeatures(evidence));
}

export function chanceOf(weights: Weights, features: Weights): number {
  const logit = Object.entries(features).reduce(
    (sum, [name, value]) => sum + (weights[name] ?? 0) * value,
    weights.BIAS ?? 0,
  );
  return 1 / (1 + Math.exp(-logit));
}
