import type { EngineContext } from "../../core/engine.ts";
import { undated } from "../../core/evidence.ts";
import type { Proposal, ProposedFact, ProposedTheme } from "../../core/proposal.ts";
import type { Signal } from "../../core/signal.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { slugOf } from "./deep/known.ts";

const MOST_THEMES = 10;
const CONVERSATIONS_FOR_INSIGHT = 3;

/** Reports what recurs across threads, over all the batches of one dream. In `reflect` mode it stores that too. */
export class Rem {
  readonly #reported = new Set<string>();

  async findPatterns(
    { signals = [], mode }: Snapshot,
    context: Pick<EngineContext, "check">,
  ): Promise<Required<Pick<Proposal, "themes" | "facts">>> {
    const fresh = signals
      .filter(({ type, key }) => type !== "command" && !this.#reported.has(key))
      .slice(0, MOST_THEMES - this.#reported.size);
    const lost = fresh.length > 0 ? await context.check({ themes: fresh.map(asTheme) }) : [];
    const sound = fresh.filter((_, at) => !lost.some(({ index }) => index === at));
    for (const { key } of sound) this.#reported.add(key);
    // A failure is stored as its lesson.
    const habits = sound.filter(
      ({ type, conversations }) => type === "request" && conversations >= CONVERSATIONS_FOR_INSIGHT,
    );
    return { themes: sound.map(asTheme), facts: mode === "reflect" ? habits.map(asInsight) : [] };
  }
}

function asTheme({ type, text, evidence }: Signal): ProposedTheme {
  const title = type === "request" ? `The user keeps asking: ${text}` : `A failure keeps coming back: ${text}`;
  return { title, evidence: evidence.map(undated) };
}

function asInsight(signal: Signal): ProposedFact {
  const { title, evidence } = asTheme(signal);
  return { logical_path: `insights/asks-${slugOf(signal.text)}.md`, kind: "insight", content: title, evidence };
}
