import type { Model } from "../../tools/model.ts";
import { affordableTokens, type Limits } from "./limits.ts";

/** Bytes of digest in one batch. With tools it is sent again in every turn, so it is smaller. */
const BATCH = { least: 4000, answering: 240_000, withTools: 120_000 };
/** Prose and code run at three bytes a token or more. */
const BYTES_PER_TOKEN = 3;
/** What every request holds besides its material: instructions and the answer's schema, or those and the tools. */
const OVERHEAD = { answering: 12_000, withTools: 19_000 };
/** Of the room that is left, the digest's share. The rest is for memory, signals, prompts and later turns. */
const DIGEST_SHARE = 0.55;
/** With less context than this, the tools' definitions and answers would crowd out the material. */
const MIN_TOKENS_FOR_TOOLS = 12_000;

type Capacity = Pick<Model, "cost" | "maxInputTokens" | "supportsTools">;

export function usesTools({ supportsTools = true, maxInputTokens = Number.POSITIVE_INFINITY }: Capacity): boolean {
  return supportsTools && maxInputTokens >= MIN_TOKENS_FOR_TOOLS;
}

/** Under tight limits batches shrink, so that one can be sent several times over and a dream still gets somewhere. */
export function batchLimit(model: Capacity, limits: Limits): number {
  const way = usesTools(model) ? "withTools" : "answering";
  const affordable = Math.max(BATCH.least, Math.min(BATCH[way], affordableTokens(model, limits) / 3));
  const context = (model.maxInputTokens ?? Number.POSITIVE_INFINITY) * BYTES_PER_TOKEN;
  const fitting = (context - OVERHEAD[way]) * DIGEST_SHARE;
  return Math.floor(Math.min(affordable, Math.max(fitting, BATCH.least / 4)));
}
