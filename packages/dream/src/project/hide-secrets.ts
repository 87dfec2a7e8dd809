import type { Embedder } from "@botholomew/base";

/** An embedder that is never shown a secret, so that no vector is made from one and none is sent to a remote model. */
export function hidingSecrets(embedder: Embedder): Embedder {
  return {
    id: embedder.id,
    async embed(texts, options) {
      const { redact } = await import("@botholomew/threads/redact");
      return embedder.embed(
        texts.map((text) => redact(text)),
        options,
      );
    },
  };
}
