import type { KnowledgeReader } from "@botholomew/knowledge";
import type { Engine, EngineContext } from "../../core/engine.ts";
import type { Proposal } from "../../core/proposal.ts";
import type { Snapshot, SnapshotMessage } from "../../core/snapshot.ts";
import type { Distiller } from "./distill.ts";
import { certainGuard } from "./guards.ts";
import { type LocalEngineOptions, resolveSettings } from "./options.ts";

export type { LocalEngineOptions } from "./options.ts";

const BATCH_CHARACTERS = 4_000_000;
/** Statements within a batch are compared with one another, so a batch holds 2,000 short messages at most. */
const LEAST_WEIGHT = 2000;

/** The engine that needs no key and no network. The same messages and store always give the same proposal. */
export function localEngine(options: LocalEngineOptions = {}): Engine {
  const settings = resolveSettings(options);
  // Each dream has its own view of the store, so its distiller goes when it does.
  const distillers = new WeakMap<KnowledgeReader, Distiller>();
  return {
    name: "local",
    batch: { limit: BATCH_CHARACTERS, weigh, skipsOutput: true },
    async propose(snapshot: Snapshot, context: EngineContext): Promise<Proposal> {
      if (snapshot.threads.length === 0 && context.waiting.length === 0) return {};
      // The language model takes a few hundred milliseconds to load, so it waits until there is text to read.
      const { Distiller } = await import("./distill.ts");
      const distiller = distillers.get(context.knowledge) ?? new Distiller();
      distillers.set(context.knowledge, distiller);
      const proposal = await distiller.propose(snapshot, context, settings);
      for (const fact of proposal.facts ?? []) {
        const guard = certainGuard(fact.content);
        if (guard) fact.guard = guard;
      }
      return proposal;
    },
  };
}

function weigh({ origin, content, tool_input }: SnapshotMessage): number {
  return Math.max(content.length + (tool_input?.length ?? 0), origin === "human" ? LEAST_WEIGHT : 100);
}
