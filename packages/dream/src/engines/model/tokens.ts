import { objectOf } from "@botholomew/base";
import type { Tokens } from "../../core/engine.ts";

/** Servers and programs leave out counts, whatever their types say. */
export function countOf(value: unknown): number {
  return typeof value === "number" && value > 0 ? value : 0;
}

export function parseAnthropicUsage(value: unknown): Tokens {
  const usage = objectOf(value);
  return {
    input_tokens: countOf(usage.input_tokens),
    output_tokens: countOf(usage.output_tokens),
    cache_read_tokens: countOf(usage.cache_read_input_tokens),
    cache_write_tokens: countOf(usage.cache_creation_input_tokens),
  };
}

/** OpenAI counts what was read from its cache, or written to it, as input too. */
export function parseOpenaiUsage(input: unknown, output: unknown, read: unknown, written?: unknown): Tokens {
  const [cache_read_tokens, cache_write_tokens] = [countOf(read), countOf(written)];
  const input_tokens = Math.max(0, countOf(input) - cache_read_tokens - cache_write_tokens);
  return { input_tokens, output_tokens: countOf(output), cache_read_tokens, cache_write_tokens };
}
