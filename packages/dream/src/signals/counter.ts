import type { Embedder } from "@botholomew/base";
import type { CommandCount, Counts } from "../core/counts.ts";
import { addSeen, type Conversation, countSeen, noneSeen, type Seen } from "../core/seen.ts";
import type { Signal } from "../core/signal.ts";
import type { SnapshotThread } from "../core/snapshot.ts";
import { listAttempts } from "./calls.ts";
import { commandSignal, commandsIn } from "./commands.ts";
import { CountTable } from "./count-table.ts";
import { Failures } from "./failures/failures.ts";
import { lessonsOf } from "./failures/lessons.ts";
import { LESSON_CONVERSATIONS, type Lesson } from "./lesson.ts";
import { Requests } from "./requests/requests.ts";

const KEPT_CONVERSATIONS = 1000;
const MOST_SIGNALS = { failure: 40, request: 80, command: 12 };

/**
 * Adds conversations to the counts. Each is counted whole, in place of what it gave before, so it makes no difference
 * how often or in how many parts a dream reads it.
 */
export class Counter {
  readonly #conversations: Seen;
  readonly #failures: Failures;
  readonly #requests: Requests;
  readonly #commands: CountTable<CommandCount>;
  /** The keys that came up since signals were last taken. */
  #touched = new Set<string>();
  readonly #failed = new Set<string>();

  constructor(counts: Counts | undefined, isForgotten: (logicalPath: string) => boolean) {
    this.#conversations = counts?.conversations ?? noneSeen();
    this.#failures = new Failures(counts?.failures ?? [], isForgotten);
    this.#requests = new Requests(counts?.requests ?? []);
    const score = ({ seen }: CommandCount): number => countSeen(seen);
    this.#commands = new CountTable(counts?.commands ?? [], { counts: 80, examples: 3, score });
  }

  count({ id, started_at, messages }: SnapshotThread): void {
    const conversation: Conversation = structuredClone([id, started_at]);
    const attempts = listAttempts(messages);
    addSeen(this.#conversations, conversation, KEPT_CONVERSATIONS);
    const failures = this.#failures.count(attempts, conversation);
    const commands = commandsIn(attempts);
    for (const [key, { purpose, citation }] of commands) {
      const fresh = { key, purpose, seen: noneSeen(), examples: [] };
      this.#commands.add(this.#commands.counts.get(key) ?? structuredClone(fresh), { conversation, citation });
    }
    this.#commands.trim();
    for (const key of failures) this.#failed.add(key);
    for (const key of [...failures, ...commands.keys(), ...this.#requests.count(messages, conversation)])
      this.#touched.add(key);
  }

  embed(embedder: Embedder, signal: AbortSignal): Promise<void> {
    return this.#requests.embed(embedder, signal);
  }

  /** Those that the conversations counted since the last call touch, most frequent first. */
  takeSignals(): Signal[] {
    const keys = this.#touched;
    this.#touched = new Set();
    const lessons = lessonsOf(this.#failures.table.list(), keys);
    const commands = this.#commands.list(keys).filter(({ seen }) => countSeen(seen) >= LESSON_CONVERSATIONS);
    const room = { ...MOST_SIGNALS };
    const all = [
      ...lessons.flatMap(({ signal }) => signal ?? []),
      ...this.#requests.signals(keys),
      ...commands.map(commandSignal),
    ];
    return all.sort((a, b) => b.conversations - a.conversations).filter(({ type }) => room[type]-- > 0);
  }

  /** Those that any conversation given to this counter bears on. */
  lessons(): Lesson[] {
    return lessonsOf(this.#failures.table.list(), this.#failed);
  }

  toCounts(): Counts {
    return {
      conversations: this.#conversations,
      failures: this.#failures.table.list(),
      requests: this.#requests.table.list(),
      commands: this.#commands.list(),
    };
  }
}
