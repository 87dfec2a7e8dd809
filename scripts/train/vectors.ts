import fs from "node:fs";
import path from "node:path";
import { deserialize, serialize } from "node:v8";
import type { Embedder } from "@botholomew/embed";
import type { Embed } from "../../packages/dream/src/engines/local/classifier/pairs.ts";

/** Lends `use` the embedder. Its vectors are kept in `cache`, since they take minutes to make. */
export async function withVectors<T>(embedder: Embedder, cache: string, use: (embed: Embed) => Promise<T>): Promise<T> {
  const file = path.join(cache, `${embedder.id}.vectors`);
  const known: Map<string, Float32Array> = fs.existsSync(file) ? deserialize(fs.readFileSync(file)) : new Map();
  const result = await use(async (texts) => {
    const missing = [...new Set(texts)].filter((text) => !known.has(text));
    const made = missing.length > 0 ? await embedder.embed(missing) : [];
    for (const [at, vector] of made.entries()) known.set(missing[at] ?? "", vector.slice());
    return texts.map((text) => known.get(text));
  });
  fs.writeFileSync(file, serialize(known));
  return result;
}
