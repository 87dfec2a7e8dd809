import type { EngineContext } from "../../../domain/engine.ts";
import type { ProposedFact, ProposedTheme } from "../../../domain/proposal.ts";
import type { Snapshot, SnapshotMessage } from "../../../domain/snapshot.ts";
import type { Pool } from "../deep/pool.ts";
import type { Touched } from "../deep/proposer.ts";
import type { Reading } from "../light/reading.ts";
import { failuresIn } from "./failures.ts";
import { habitsIn } from "./habits.ts";
import { asInsight, asTheme, repeatedCorrections, widespread } from "./patterns.ts";
import { type Recurrence, Recurrences } from "./recurrences.ts";

export interface Patterns {
  themes: ProposedTheme[];
  insights: ProposedFact[];
  /** To be carried to the next batch. */
  failures: Recurrence[];
}

const MOST_THEMES = 10;
const MOST_FAILURES = 50;
const MOST_HABITS = 5000;

/** Finds what recurs across threads, over all the batches of one dream. */
export class Rem {
  readonly #days: number;
  /** Only in `reflect` mode. */
  readonly #habits: Recurrences | null;
  readonly #reported = new Set<string>();

  constructor({ days, reflect }: { days: number; reflect: boolean }) {
    this.#days = days;
    this.#habits = reflect ? new Recurrences([], { days, limit: MOST_HABITS }) : null;
  }

  notice(message: SnapshotMessage, readings: Reading[]): void {
    if (!this.#habits || message.origin !== "human") return;
    for (const habit of habitsIn(message, readings)) this.#habits.add(habit);
  }

  async findPatterns(
    { threads }: Snapshot,
    batch: { touched: Touched[]; pool: Pool; failures: Recurrence[]; time: string },
    context: Pick<EngineContext, "check">,
  ): Promise<Patterns> {
    const failures = new Recurrences(batch.failures, { days: this.#days, limit: MOST_FAILURES });
    const failing = threads.flatMap(failuresIn).map((failure) => failures.add(failure));
    const inBatch = new Set(threads.map(({ id }) => id));
    const patterns = [
      ...repeatedCorrections(batch.touched, batch.pool.clusters, this.#days),
      ...widespread(failing, 2),
      ...widespread(this.#habits?.expire(batch.time) ?? [], 3),
    ].filter(({ citations }) => citations.some(({ thread_id }) => inBatch.has(thread_id)));
    const lost = await context.check({ themes: patterns.map(asTheme) });
    const fresh = patterns.filter(({ title }, at) => !lost.some(({ index }) => index === at) && this.#claim(title));
    const insights = this.#habits ? fresh.map(asInsight) : [];
    // A failure that only the tool's own output attests is a theme, and no more.
    const refused = insights.length > 0 ? await context.check({ facts: insights }) : [];
    return {
      themes: fresh.map(asTheme),
      insights: insights.filter((_, index) => !refused.some((rejection) => rejection.index === index)),
      failures: failures.expire(batch.time),
    };
  }

  #claim(title: string): boolean {
    if (this.#reported.has(title) || this.#reported.size >= MOST_THEMES) return false;
    this.#reported.add(title);
    return true;
  }
}
