import { type Embedder, localEmbedder } from "@botholomew/embed";
import type { Bench } from "./measure.ts";
import { Writer } from "./text.ts";

const DIMENSIONS = 384;

export function findModel({ modelsDir }: Bench): Embedder | undefined {
  const model = localEmbedder(modelsDir);
  if (!model) console.error(`There is no model in ${modelsDir}, so the jobs that need it are left out.`);
  return model;
}

/** Fills a cache in the model's name with random vectors. A search takes as long over these, and real ones take hours. */
export function standInFor({ id }: Embedder): Embedder {
  const writer = new Writer(4);
  const number = (): number => (2 * writer.below(2) - 1) / Math.sqrt(DIMENSIONS);
  return { id, embed: async (texts) => texts.map(() => new Float32Array(DIMENSIONS).map(number)) };
}
