import type { CommandCount, Counts } from "../core/counts.ts";
import type { Embedder } from "../core/embedder.ts";
import { addSeen, type Conversation, countSeen, noneSeen, type Seen } from "../core/seen.ts";
import type { CommandSignal, DatedCitation, Signal } from "../core/signal.ts";
import type { SnapshotThread } from "../core/snapshot.ts";
import { listAttempts } from "./calls.ts";
import { commandsIn } from "./commands.ts";
import { CountTable, figuresOf } from "./count-table.ts";
import { LESSON_CONVERSATIONS, type Lesson } from "./lesson.ts";
import { Requests } from "./requests/requests.ts";
import { lessonsOf } from "./troubles/lessons.ts";
import { Troubles } from "./troubles/troubles.ts";

const KEPT_CONVERSATIONS = 1000;
const MOST_SIGNALS = { failure: 40, request: 80, command: 12 };

/**
 * Adds conversations to the counts. Each is counted whole, in place of what it gave before, so it makes no difference
 * how often or in how many parts a dream reads it.
 */
export class Counter {
  readonly #conversations: Seen;
  readonly #troubles: Troubles;
  readonly #requests: Requests;
  readonly #commands: CountTable<CommandCount>;
  /** The keys that came up since signals were last taken. */
  #touched = new Set<string>();
  readonly #troubled = new Set<string>();

  constructor(counts: Counts | undefined, isForgotten: (logicalPath: string) => boolean) {
    this.#conversations = counts?.conversations ?? noneSeen();
    this.#troubles = new Troubles(counts?.troubles ?? [], isForgotten);
    this.#requests = new Requests(counts?.requests ?? []);
    this.#commands = new CountTable(counts?.commands ?? [], {
      counts: 80,
      examples: 3,
      score: ({ seen }) => countSeen(seen),
    });
  }

  count({ id, started_at, messages }: SnapshotThread): void {
    const conversation: Conversation = structuredClone([id, started_at]);
    const attempts = listAttempts(messages);
    addSeen(this.#conversations, conversation, KEPT_CONVERSATIONS);
    const troubles = this.#troubles.count(attempts, conversation);
    const commands = commandsIn(attempts);
    for (const [key, { purpose, citation }] of commands) {
      const count = this.#commands.counts.get(key) ?? {
        key: structuredClone(key),
        purpose,
        seen: noneSeen(),
        examples: [],
      };
      this.#commands.add(count, { conversation, citation });
    }
    this.#commands.trim();
    for (const key of troubles) this.#troubled.add(key);
    for (const key of [...troubles, ...commands.keys(), ...this.#requests.count(messages, conversation)])
      this.#touched.add(key);
  }

  embed(embedder: Embedder, signal: AbortSignal): Promise<void> {
    return this.#requests.embed(embedder, signal);
  }

  /** Those that the conversations counted since the last call touch, most frequent first. */
  takeSignals(): Signal[] {
    const keys = this.#touched;
    this.#touched = new Set();
    const lessons = lessonsOf(this.#troubles.table.list(), keys).filter(({ cleared }) => cleared.length === 0);
    const commands = this.#commands.list(keys).filter(({ seen }) => countSeen(seen) >= LESSON_CONVERSATIONS);
    const room = { ...MOST_SIGNALS };
    return [...lessons.map(({ signal }) => signal), ...this.#requests.signals(keys), ...commands.map(commandSignal)]
      .sort((a, b) => b.conversations - a.conversations)
      .filter(({ type }) => room[type]-- > 0);
  }

  /** Those that any conversation given to this counter bears on. */
  lessons(): Lesson[] {
    return lessonsOf(this.#troubles.table.list(), this.#troubled);
  }

  /** Troubles that were repeated until more of a conversation was read. */
  mistaken(): [logicalPath: string, shownBy: DatedCitation][] {
    return this.#troubles.mistaken();
  }

  toCounts(): Counts {
    return {
      conversations: this.#conversations,
      troubles: this.#troubles.table.list(),
      requests: this.#requests.table.list(),
      commands: this.#commands.list(),
    };
  }
}

function commandSignal({ key, purpose, seen, examples }: CommandCount): CommandSignal {
  const figures = figuresOf(
    seen,
    examples.map(({ citation }) => citation),
  );
  return {
    type: "command",
    key: `command:${key}`,
    text: `To ${purpose}, the agent runs \`${key}\`.`,
    purpose,
    command: key,
    ...figures,
  };
}
