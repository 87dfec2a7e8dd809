import path from "node:path";
import { type Embedder, localEmbedder } from "@botholomew/embed";
import { botholomewHome, readConfigFile, userConfigPath } from "./config/file.ts";
import { type Config, expandHome } from "./config/read.ts";

export function modelsDir({ models_dir }: Pick<Config, "models_dir">): string {
  return models_dir === undefined ? path.join(botholomewHome(), "models") : path.resolve(expandHome(models_dir));
}

/** The model is used whenever it is there, and never fetched unasked. */
export function findEmbedder(config: Pick<Config, "models_dir">): Embedder | undefined {
  return localEmbedder(modelsDir(config));
}

/** For a command that needs no other setting, and so should not fail for a mistake in one. */
export function readModelsSetting(): Pick<Config, "models_dir"> {
  const value = process.env.BOTHOLOMEW_MODELS_DIR || readConfigFile(userConfigPath()).models_dir;
  return { models_dir: typeof value === "string" && value !== "" ? value : undefined };
}
