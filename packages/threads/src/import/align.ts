import { groupBy } from "@botholomew/base";
import { pickMarks } from "../format/marks.ts";
import type { MessageRevision } from "../store.ts";
import type { Message } from "../thread.ts";
import { cleanEntry } from "./clean.ts";
import { type Conversation, type Entry, NO_OUTPUT } from "./conversation.ts";
import { ERASED, isErased, slotOf } from "./identity.ts";

export const ERASURE = { content: ERASED, tool_input: null, withdrawn: true };

/**
 * Sets what a log reads as today against the thread that was made from it. A stored message never moves: where the two
 * differ, it is revised in place, and text is only ever taken out of it, so that nothing forgotten comes back.
 */
export class Alignment {
  readonly #stored: Message[];
  readonly #unpaired: Set<Message>;
  readonly #pairs = new Map<Message, Entry>();

  constructor(stored: Message[]) {
    this.#stored = stored;
    this.#unpaired = new Set(stored);
  }

  /** Pairs entries with stored messages of the same key, in order, and returns the entries left over. */
  pair(entries: Entry[], keyOf: (entry: Entry) => string, accepts?: (message: Message) => boolean): Entry[] {
    if (entries.length === 0 || this.#unpaired.size === 0) return entries;
    const candidates = [...this.#unpaired].reverse().filter((message: Message): boolean => accepts?.(message) ?? true);
    const waiting = groupBy(candidates, (message: Message): string => keyOf(cleanEntry(message)));
    return entries.filter((entry: Entry): boolean => {
      const message = waiting.get(keyOf(entry))?.pop();
      if (!message) return true;
      this.#unpaired.delete(message);
      this.#pairs.set(message, entry);
      return false;
    });
  }

  /** For a record whose text now reads differently, or was erased. A thread may lack an empty result that its log has. */
  pairBySlot(entries: Entry[], onlyErased: boolean): Entry[] {
    const keyOf = (entry: Entry): string => `${slotOf(entry)} ${entry.content === NO_OUTPUT}`;
    return this.pair(entries, keyOf, onlyErased ? isErased : undefined);
  }

  /**
   * The stored messages that replay a deleted thread, given the entries that it holds. Where text alone tells, a replay
   * is how the thread opens, and a later likeness is chance.
   */
  findReplayed(deleted: Set<Entry | undefined>, withTime: boolean): Set<Message> {
    const isDeleted = (message: Message): boolean => deleted.has(this.#pairs.get(message));
    const end = withTime ? -1 : this.#stored.findIndex((message): boolean => !isDeleted(message) && !isErased(message));
    return new Set(this.#stored.slice(0, end === -1 ? undefined : end).filter(isDeleted));
  }

  revisions(conversation: Conversation, replayed: Set<Message>): MessageRevision[] {
    // An old copy of a log must not bring back a turn that was rewound after the copy was made.
    const isCurrent = this.#stored.every(({ created_at }: Message): boolean => created_at <= conversation.latest);
    return this.#stored.flatMap((message: Message): MessageRevision[] => {
      const entry = this.#pairs.get(message);
      const standing = entry ? reviseTo(entry, message, isCurrent) : withdraw(message, conversation);
      const revision = replayed.has(message) ? { sequence: message.sequence, ...ERASURE } : standing;
      const changes = (key: string): boolean => Reflect.get(revision, key) !== Reflect.get(message, key);
      return Object.keys(revision).some(changes) ? [revision] : [];
    });
  }
}

function reviseTo(entry: Entry, message: Message, isCurrent: boolean): MessageRevision {
  const revision: MessageRevision = { sequence: message.sequence, role: entry.role, ...pickMarks(entry) };
  const isShorter = entry.content.length < message.content.length && message.content.includes(entry.content);
  if (entry.role === "user" && isShorter) revision.content = entry.content;
  if (message.role === "user" && entry.role !== "user") revision.withdrawn = true;
  else if (message.withdrawn && isCurrent && entry.role !== "system") revision.withdrawn = false;
  return revision;
}

/** A message that the log has merely lost, as to pruning, was still said. */
function withdraw({ sequence, created_at }: Message, conversation: Conversation): MessageRevision {
  return conversation.covers(created_at) ? { sequence, withdrawn: true } : { sequence };
}
