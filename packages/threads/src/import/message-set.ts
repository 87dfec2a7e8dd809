import type { Entry } from "./conversation.ts";
import { fingerprint, isErased, slotOf } from "./identity.ts";

/** Which messages a thread holds, without their text, for telling what a fork replays from what is its own. */
export class MessageSet {
  readonly #counts = new Map<string, number>();
  readonly #erased = new Set<string>();

  /** `prints` are the fingerprints of messages that are gone. */
  constructor(entries: Entry[], withTime: boolean, prints: string[] = []) {
    const add = (print: string): unknown => this.#counts.set(print, (this.#counts.get(print) ?? 0) + 1);
    prints.forEach(add);
    for (const entry of entries) {
      // A turn that was rewound here still stands in a fork made before that.
      if (entry.withdrawn && entry.role !== "system") continue;
      add(fingerprint(entry, withTime));
      if (isErased(entry)) this.#erased.add(slotOf(entry));
    }
  }

  count(print: string, entry: Entry): number {
    return this.#counts.get(print) ?? Number(this.#erased.size > 0 && this.#erased.has(slotOf(entry)));
  }
}

/** The entries that none of them holds. A message said twice is held only when it is there twice. */
export function subtractHeld(entries: Entry[], sets: MessageSet[], withTime: boolean): Entry[] {
  if (sets.length === 0) return entries;
  const met = new Map<string, number>();
  return entries.filter((entry: Entry): boolean => {
    const print = fingerprint(entry, withTime);
    const times = (met.get(print) ?? 0) + 1;
    met.set(print, times);
    return times > sets.reduce((sum: number, one: MessageSet): number => sum + one.count(print, entry), 0);
  });
}

/**
 * The entries that deleted threads held. `unredacted` are the same ones as the log has them, since a thread may have
 * been deleted before redaction knew one of its secrets.
 */
export function findDeleted(entries: Entry[], unredacted: Entry[], gone: MessageSet[], withTime: boolean): Set<Entry> {
  const left = new Set<Entry | undefined>([entries, unredacted].flatMap((form) => subtractHeld(form, gone, withTime)));
  return new Set(entries.filter((entry, index): boolean => !left.has(entry) || !left.has(unredacted[index])));
}
