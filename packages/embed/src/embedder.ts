import { existsSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Embedder } from "@botholomew/base";
import { MODEL, MODEL_FILES, pathOf } from "./model.ts";
import { vectorIfUnreadable } from "./unreadable.ts";

/** The model in `modelsDir`, or undefined if it is not there. Nothing is loaded until there is a text to embed. */
export function localEmbedder(modelsDir: string): Embedder | undefined {
  if (!MODEL_FILES.every((file) => existsSync(pathOf(modelsDir, file)))) return undefined;
  let model: ((text: string) => Float32Array) | undefined;
  return {
    id: `${MODEL.name}-q8`,
    async embed(texts: readonly string[], { signal }: { signal?: AbortSignal } = {}): Promise<Float32Array[]> {
      const vectors: Float32Array[] = [];
      for (const text of texts) {
        model ??= await (await import("./runtime/load.ts")).loadModel(modelsDir);
        // Lets timers, signals and a server's other requests in.
        await nextTurn();
        signal?.throwIfAborted();
        vectors.push((await vectorIfUnreadable(text)) ?? model(text));
      }
      return vectors;
    },
  };
}
