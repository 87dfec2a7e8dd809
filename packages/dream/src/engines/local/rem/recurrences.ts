import { byTime, countThreads, type DatedCitation, daysBetween } from "../light/mention.ts";

/** Something that may turn out to happen again and again. */
export interface Recurrence {
  key: string;
  /** What to call it, if it does. */
  title: string;
  /** Oldest first. */
  citations: DatedCitation[];
}

export const MOST_CITATIONS = 6;

/** Counts occurrences within a window of days, in bounded space. */
export class Recurrences {
  readonly #byKey: Map<string, Recurrence>;
  readonly #days: number;
  readonly #limit: number;

  constructor(known: Recurrence[], options: { days: number; limit: number }) {
    this.#byKey = new Map(known.map((each) => [each.key, each]));
    this.#days = options.days;
    this.#limit = options.limit;
  }

  /** Keeps one occurrence a thread. Returns all that is now known of the recurrence. */
  add({ key, title, citations }: Recurrence): Recurrence {
    const known = this.#byKey.get(key)?.citations ?? [];
    const fresh = citations.filter(({ thread_id }) => !known.some((cited) => cited.thread_id === thread_id));
    const all = [...known, ...fresh].sort(byTime);
    const latest = all.at(-1)?.said_at ?? "";
    const recent = all.filter(({ said_at }) => daysBetween(said_at, latest) <= this.#days);
    const recurrence = { key, title, citations: recent.slice(-MOST_CITATIONS) };
    this.#byKey.set(key, recurrence);
    return recurrence;
  }

  /** Drops what is stale by that time, and the rarest if too many are left. Returns the rest. */
  expire(time: string): Recurrence[] {
    const kept = [...this.#byKey.values()]
      .filter(({ citations }) => citations.some(({ said_at }) => daysBetween(said_at, time) <= this.#days))
      .sort((a, b) => countThreads(a.citations) - countThreads(b.citations))
      .slice(-this.#limit);
    this.#byKey.clear();
    for (const each of kept) this.#byKey.set(each.key, each);
    return kept;
  }
}
