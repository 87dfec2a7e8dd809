import { featuresOf } from "./features.ts";
import shipped from "./weights.json" with { type: "json" };

type Weights = Readonly<Record<string, number>>;

/** Logistic regression in two steps: wording gives a logit, and the blend makes it a calibrated probability. */
export interface Model {
  words: ReadonlyMap<string, number>;
  blend: Weights;
}

/** What the blend is given. */
export interface Rating {
  logit: number;
  isWork: boolean;
  /** Left out to rate a sentence as if it were said once. */
  repetition?: Weights;
}

export const LEAST_LOGIT = -3.5;
const MODEL: Model = { words: new Map(Object.entries(shipped.words)), blend: shipped.blend };

/** Below this logit a sentence is dropped, and is not even counted. A short one may yet prove to be a habit. */
export function leastLogit(sentence: string): number {
  return sentence.length > 40 && !/\b(?:always|never|now)\b/i.test(sentence) ? -2 : LEAST_LOGIT;
}

/** The logit of a tidy sentence, from its wording and its setting. */
export function classifyWording(sentence: string, setting: string[]): number {
  return logitOf([...featuresOf(sentence), ...setting], MODEL);
}

export function logitOf(features: string[], { words }: Pick<Model, "words">): number {
  const sum = features.reduce((total, name) => total + (words.get(name) ?? 0), 0);
  return (words.get("BIAS") ?? 0) + sum * scaleFor(features);
}

/** Keeps a long sentence from outweighing a short one by its length alone. */
export function scaleFor(features: string[]): number {
  return (30 / Math.max(15, features.length)) ** 0.5;
}

/** Work on code and plain chat are calibrated apart. Small talk recurs too, so in chat only a likely sentence gains by it. */
export function blendFeatures({ logit, isWork, repetition = {} }: Rating): Weights {
  const setting = isWork ? "work" : "chat";
  const own = { [setting]: 1, [`logit in ${setting}`]: logit };
  return isWork || logit > -1 ? { ...own, ...repetition } : own;
}

/** How likely the sentence is to be worth keeping, from 0 to 1. */
export function probabilityOf(rating: Rating, { blend }: Pick<Model, "blend"> = MODEL): number {
  const terms = Object.entries(blendFeatures(rating)).map(([name, value]) => (blend[name] ?? 0) * value);
  return 1 / (1 + Math.exp(-terms.reduce((sum, term) => sum + term, 0)));
}
