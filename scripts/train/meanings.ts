import fs from "node:fs";
import path from "node:path";
import { localEmbedder } from "@botholomew/embed";
import { isKnown } from "../../packages/dream/src/engines/local/text/words.ts";

/** A vector for each common English word. Training needs them, and the engine does not. */
export type Meanings = ReadonlyMap<string, Float32Array>;

export const DIMENSIONS = 384;

/** Embeds each whole word that both the sentence model and the dictionary have. The vectors are kept in `cache`. */
export async function readMeanings(models: string, cache: string): Promise<Meanings> {
  const embedder = localEmbedder(models);
  if (!embedder) throw new Error(`There is no model in ${models}. Run "botholomew models download" first.`);
  const tokenizer = JSON.parse(fs.readFileSync(path.join(models, "all-MiniLM-L6-v2/tokenizer.json"), "utf8"));
  const words = Object.keys(tokenizer.model.vocab).filter((word) => word.length > 2 && isKnown(word));
  const file = path.join(cache, "meanings.f32");
  if (!fs.existsSync(file))
    fs.writeFileSync(file, Float32Array.from((await embedder.embed(words)).flatMap((vector) => [...vector])));
  const all = new Float32Array(Uint8Array.from(fs.readFileSync(file)).buffer);
  const mean = new Float32Array(DIMENSIONS);
  for (const [at, value] of all.entries()) mean[at % DIMENSIONS] = (mean[at % DIMENSIONS] ?? 0) + value / words.length;
  const centred = all.map((value, at) => value - (mean[at % DIMENSIONS] ?? 0));
  return new Map(words.map((word, at) => [word, centred.subarray(at * DIMENSIONS, (at + 1) * DIMENSIONS)]));
}
