import type { Embedder } from "../../../core/embedder.ts";
import { featuresOf } from "./features.ts";
import {
  chanceOf,
  type Evidence,
  leaningOf,
  logitOf,
  probabilityOf,
  type VectorsModel,
  type WordsModel,
} from "./model.ts";
import type { Features } from "./pairs.ts";
import changes from "./weights/changes.json" with { type: "json" };
import vectors from "./weights/vectors.json" with { type: "json" };
import words from "./weights/words.json" with { type: "json" };

const WORDS: WordsModel = words;
const VECTORS: VectorsModel = vectors;

/** The logit of a tidy sentence, from its wording and its setting. */
export function classifyWording(sentence: string, setting: string[]): number {
  return logitOf(WORDS, [...featuresOf(sentence), ...setting]);
}

export function classifyVector(vector: Float32Array): number {
  return leaningOf(VECTORS, vector);
}

/** How likely a sentence is to be worth keeping, from 0 to 1. */
export function classify(evidence: Evidence): number {
  return probabilityOf(evidence.leaning === undefined ? WORDS : VECTORS, evidence);
}

/** How likely a statement is to replace a stored fact, from 0 to 1. */
export function classifyChange(features: Features): number {
  return chanceOf(changes.weights, features);
}

/** The weights, and the distances at which two sentences mean the same, hold for one model's vectors only. */
export function isTrainedFor(embedder: Embedder): boolean {
  return embedder.id === VECTORS.embedder;
}
