import fs from "node:fs";
import path from "node:path";
import { deserialize, serialize } from "node:v8";
import type { Embedder } from "@botholomew/embed";
import type { Sample } from "./samples.ts";

/** Gives each sample its vector. They are kept in `cache`, since they take minutes to make. */
export async function addVectors(samples: Sample[], embedder: Embedder, cache: string): Promise<void> {
  const file = path.join(cache, `${embedder.id}.vectors`);
  const known: Map<string, Float32Array> = fs.existsSync(file) ? deserialize(fs.readFileSync(file)) : new Map();
  const missing = [...new Set(samples.map(({ text }) => text))].filter((text) => !known.has(text));
  for (const [at, vector] of (await embedder.embed(missing)).entries()) known.set(missing[at] ?? "", vector.slice());
  fs.writeFileSync(file, serialize(known));
  for (const sample of samples) sample.vector = known.get(sample.text);
}
