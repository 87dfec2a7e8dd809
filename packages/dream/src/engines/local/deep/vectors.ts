import type { Embedder } from "../../../core/embedder.ts";
import { isTrainedFor } from "../classifier/classify.ts";

const MOST_VECTORS = 20_000;

/** The vectors that one dream has needed. Without the model that the weights were trained for, there are none. */
export class Vectors {
  readonly #embedder: Embedder | undefined;
  readonly #signal: AbortSignal | undefined;
  readonly #known = new Map<string, Float32Array>();

  constructor(embedder: Embedder | undefined, signal?: AbortSignal) {
    this.#embedder = embedder && isTrainedFor(embedder) ? embedder : undefined;
    this.#signal = signal;
  }

  get areMissing(): boolean {
    return this.#embedder === undefined;
  }

  /** One for each text, or none at all. */
  async of(texts: string[]): Promise<(Float32Array | undefined)[]> {
    if (!this.#embedder) return [];
    if (this.#known.size > MOST_VECTORS) this.#known.clear();
    const missing = [...new Set(texts)].filter((text) => !this.#known.has(text));
    const made = missing.length > 0 ? await this.#embedder.embed(missing, { signal: this.#signal }) : [];
    for (const [at, vector] of made.entries()) this.#known.set(missing[at] ?? "", vector);
    return texts.map((text) => this.#known.get(text));
  }
}
