import path from "node:path";
import { type Embedder, localEmbedder } from "@botholomew/embed";
import { botholomewHome } from "./config/file.ts";
import type { Config } from "./config/read.ts";
import { expandHome } from "./config/read.ts";

export function modelsDir({ models_dir }: Pick<Config, "models_dir">): string {
  return models_dir === undefined ? path.join(botholomewHome(), "models") : path.resolve(expandHome(models_dir));
}

/** The model is used whenever it is there, and never fetched unasked. */
export function findEmbedder(config: Pick<Config, "models_dir">): Embedder | undefined {
  return localEmbedder(modelsDir(config));
}
