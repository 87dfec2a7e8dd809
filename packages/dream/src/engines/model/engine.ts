import type { Engine, EngineContext } from "../../core/engine.ts";
import type { Proposal } from "../../core/proposal.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { digestWeigher } from "../../distill/brief/weight.ts";
import type { Model } from "../../tools/model.ts";
import { batchLimit, usesTools } from "./batch-limit.ts";
import { parseLimits } from "./limits.ts";

/** The limits hold for a whole dream, over all its batches. */
export interface ModelEngineOptions {
  model: Model;
  /** Requests to the model. 40 by default. */
  maxTurns?: number;
  /** Input, cached or not, and output. A million by default. */
  maxTokens?: number;
  /** 2 by default. It cannot hold for a model whose price is not known. */
  maxCostUsd?: number;
}

/**
 * Dreams with a model, which stages what it proposes through tools and hears the verifier's verdict on each item. One
 * that cannot use tools answers a brief.
 */
export function modelEngine(options: ModelEngineOptions): Engine {
  const { model } = options;
  const limits = parseLimits(options);
  const room = batchLimit(model, limits);
  return {
    name: model.provider ?? "anthropic",
    model: model.id,
    batch: { limit: room, weigh: digestWeigher() },
    async propose(snapshot: Snapshot, context: EngineContext): Promise<Proposal> {
      const ask = usesTools(model)
        ? (await import("./batch.ts")).dreamBatch
        : (await import("./answer.ts")).answerBatch;
      return ask({ model, limits, room }, snapshot, context);
    },
  };
}
