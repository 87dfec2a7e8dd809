import { fileURLToPath } from "node:url";
import { downloadModel, localEmbedder } from "@botholomew/embed";
import { testNeeding } from "../../../apps/cli/test/needs.ts";

const KEPT = fileURLToPath(new URL("../../../node_modules/.cache/botholomew-models", import.meta.url));

/** Holds the model, which the first test file to need it downloads. Give it to the CLI as BOTHOLOMEW_MODELS_DIR. */
export const MODELS_DIR = process.env.BOTHOLOMEW_MODELS_DIR || KEPT;

const failure = await downloadModel(MODELS_DIR, {
  endpoint: process.env.HF_ENDPOINT || undefined,
  // With no network, each file of tests waits this long.
  timeoutMs: process.env.CI === "true" ? 300_000 : 10_000,
}).then(
  () => null,
  (error) => error,
);
if (failure && process.env.CI === "true") throw failure;

/** The real model. Undefined where it cannot be had, and `testWithModel` then skips. */
export const embedder = failure ? undefined : localEmbedder(MODELS_DIR);

export const testWithModel = testNeeding(!failure, `embedding model (${failure?.message})`);
