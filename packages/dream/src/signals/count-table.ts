import type { Count, Example } from "../core/counts.ts";
import { addSeen, byStart, countSeen, firstSeen, lastSeen, type Seen } from "../core/seen.ts";
import type { DatedCitation, Signal } from "../core/signal.ts";
import { compareText } from "../core/text.ts";

const KEPT_IDS = 200;

export interface Bounds<T> {
  /** It holds at most a quarter more than this. */
  counts: number;
  examples: number;
  /** When there are too many, the newest stay, and then those that score highest. */
  score(count: T): number;
}

/** Counts by key, within bounds. */
export class CountTable<T extends Count> {
  readonly counts: Map<string, T>;
  readonly #bounds: Bounds<T>;

  constructor(counts: T[], bounds: Bounds<T>) {
    this.counts = new Map(counts.map((count) => [count.key, count]));
    this.#bounds = bounds;
  }

  /** Counts the example's conversation, whose earlier example it replaces. */
  add(count: T, example: T["examples"][number]): void {
    this.counts.set(count.key, count);
    addSeen(count.seen, example.conversation, KEPT_IDS);
    count.examples = withExample(count.examples, example, this.#bounds.examples);
  }

  /** Returns those that had to go. */
  trim(): T[] {
    const { counts: limit, score } = this.#bounds;
    if (this.counts.size <= 1.25 * limit) return [];
    const newest = this.list().sort((a, b) => compareText(lastSeen(b.seen), lastSeen(a.seen)));
    const older = newest.slice(limit / 2).sort((a, b) => score(b) - score(a));
    const gone = older.slice(limit / 2);
    for (const { key } of gone) this.counts.delete(key);
    return gone;
  }

  /** In order of key. */
  list(keys: Iterable<string> = this.counts.keys()): T[] {
    return [...keys].sort().flatMap((key) => this.counts.get(key) ?? []);
  }
}

export function withExample<T extends Example>(examples: T[], example: T, limit: number): T[] {
  return [...examples.filter(({ conversation }) => conversation[0] !== example.conversation[0]), example]
    .sort((a, b) => byStart(a.conversation, b.conversation))
    .slice(-limit);
}

/** What every signal says of its count. */
export function figuresOf(
  seen: Seen,
  cited: DatedCitation[],
): Pick<Signal, "conversations" | "first_at" | "last_at" | "evidence"> {
  const evidence = cited.toSorted((a, b) => compareText(a.said_at, b.said_at) || a.sequence - b.sequence);
  return { conversations: countSeen(seen), first_at: firstSeen(seen), last_at: lastSeen(seen), evidence };
}
