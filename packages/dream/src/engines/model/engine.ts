import type { Engine, EngineContext } from "../../domain/engine.ts";
import { DreamError } from "../../domain/errors.ts";
import type { Model } from "../../domain/model.ts";
import type { Proposal } from "../../domain/proposal.ts";
import type { Snapshot } from "../../domain/snapshot.ts";
import { digestWeight } from "../../render/brief/digest.ts";
import { affordableTokens, type Limits } from "./limits.ts";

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

/** Characters of digest in one batch. */
const BATCH = { least: 4000, most: 120_000 };

/** Dreams with a model, which stages what it proposes through tools and hears the verifier's verdict on each item. */
export function modelEngine(options: ModelEngineOptions): Engine {
  const { model, maxTurns = 40, maxTokens = 1_000_000, maxCostUsd = 2 } = options;
  const limits: Limits = { maxTurns, maxTokens, maxCostUsd };
  for (const [name, value] of Object.entries(limits)) {
    if (value >= 0) continue;
    throw new DreamError("invalid_option", `${name} must be a number from 0 up, not ${value}.`, {
      hint: "Leave it out to take the default.",
    });
  }
  // Under tight limits batches shrink, so that one can be sent several times over and a dream still gets somewhere.
  const limit = Math.max(BATCH.least, Math.min(BATCH.most, Math.floor(affordableTokens(model, limits) / 3)));
  return {
    name: "anthropic",
    model: model.id,
    batch: { limit, weigh: digestWeight },
    async propose(snapshot: Snapshot, context: EngineContext): Promise<Proposal> {
      const { dreamBatch } = await import("./batch.ts");
      return dreamBatch(model, limits, snapshot, context);
    },
  };
}
