import type { Tokens } from "../../core/engine.ts";

/** US dollars for a million tokens. */
interface Rates {
  input: number;
  output: number;
  /** Where absent, the standard tenth of `input`. */
  cacheRead?: number;
}

interface Price extends Rates {
  /** The rates for a whole request whose prompt has more tokens than `above`. */
  long?: Rates & { above: number };
}

const CACHE_WRITE_MULTIPLIER = 1.25;
const CACHE_READ_MULTIPLIER = 0.1;

/** From platform.claude.com/docs/en/about-claude/pricing and Claude Code's own cost reports, December 2026. */
const PRICES = new Map<string, Price>([
  ["claude-fable-5-2", { input: 8, output: 40, cacheRead: 0.2 }],
  ["claude-fable-5-1", { input: 10, output: 50, cacheRead: 0.25 }],
  ["claude-fable-5", { input: 10, output: 50 }],
  ["claude-opus-5-6", { input: 4, output: 20, cacheRead: 0.2 }],
  ["claude-opus-5-5", { input: 4, output: 20, cacheRead: 0.2 }],
  ["claude-opus-5", { input: 5, output: 25 }],
  ["claude-opus-4-8", { input: 5, output: 25 }],
  ["claude-opus-4-7", { input: 5, output: 25 }],
  ["claude-opus-4-6", { input: 5, output: 25 }],
  ["claude-opus-4-5", { input: 5, output: 25 }],
  ["claude-sonnet-5-6", { input: 2, output: 10, cacheRead: 0.1 }],
  ["claude-sonnet-5-5", { input: 2, output: 10, cacheRead: 0.1 }],
  ["claude-sonnet-5", { input: 2, output: 10 }],
  ["claude-sonnet-4-6", { input: 3, output: 15 }],
  ["claude-sonnet-4-5", { input: 3, output: 15 }],
  ["claude-haiku-5-5", { input: 0.1, output: 0.5, long: { above: 100_000, input: 0.5, output: 2.5 } }],
  ["claude-haiku-4-5", { input: 1, output: 5 }],
]);

export function costOf(model: string, tokens: Tokens): number | null {
  const price = PRICES.get(model.replace(/-\d{8}$/, ""));
  if (!price) return null;
  const prompt = tokens.input_tokens + tokens.cache_read_tokens + tokens.cache_write_tokens;
  const rates = price.long && prompt > price.long.above ? price.long : price;
  const perMillion =
    tokens.input_tokens * rates.input +
    tokens.cache_write_tokens * rates.input * CACHE_WRITE_MULTIPLIER +
    tokens.cache_read_tokens * (rates.cacheRead ?? rates.input * CACHE_READ_MULTIPLIER) +
    tokens.output_tokens * rates.output;
  return perMillion / 1_000_000;
}

/** The same for a model that may be named as Claude Code names them, such as `sonnet`: the newest of that family. */
export function estimateCost(model: string | undefined, tokens: Tokens): number | null {
  const newest = [...PRICES.keys()].find((name) => name.startsWith(`claude-${model}-`));
  return costOf(newest ?? model ?? "", tokens);
}
