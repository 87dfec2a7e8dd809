import { messageOf } from "@botholomew/base";
import type { ThreadPage } from "@botholomew/threads";
import type { Counts } from "../core/counts.ts";
import type { Citation } from "../core/proposal.ts";
import { byThread, includes, type Ranges } from "../core/ranges.ts";
import { markOf } from "../core/refusal.ts";
import type { Signal } from "../core/signal.ts";
import type { SnapshotMessage } from "../core/snapshot.ts";
import type { DreamOperation } from "../project/operation.ts";
import { listForgotten, REFUSALS } from "../project/records.ts";
import { Counter } from "../signals/counter.ts";
import type { Lesson } from "../signals/lesson.ts";
import { COUNTS } from "../signals/recurrences.ts";
import { withoutDreams } from "./hidden.ts";
import { cleanMessage, cleanOutput, isOutput } from "./visible.ts";
import { readWanted, type Window } from "./window.ts";

/** One dream's counting: it goes on from the saved counts, and sees each thread as an engine may. */
export class Counting {
  readonly #run: DreamOperation;
  readonly #window: Window;
  readonly #counter: Counter;
  readonly #forgotten: Map<string, Ranges>;
  /** Whether each thread is still there to be cited. */
  readonly #present = new Map<string, boolean>();
  #counted = false;

  private constructor(run: DreamOperation, window: Window, counter: Counter, forgotten: Map<string, Ranges>) {
    this.#run = run;
    this.#window = window;
    this.#counter = counter;
    this.#forgotten = forgotten;
  }

  static async open(run: DreamOperation, window: Window): Promise<Counting> {
    const { knowledge } = run.project;
    const refusals = (await REFUSALS.read(knowledge)) ?? [];
    const marks = new Set(refusals.flatMap(({ why, marks }) => (why === "forgotten" ? marks : [])));
    const isIdle = window.threads.length === 0 && !window.answered;
    const counter = new Counter(isIdle ? undefined : await COUNTS.read(knowledge), (path) => marks.has(markOf(path)));
    const counting = new Counting(run, window, counter, byThread(await listForgotten(knowledge)));
    // The answer to a brief comes with no threads, and moves the cursor over those that the brief showed.
    for (const id of byThread(window.answered ? (window.progress?.read ?? []) : []).keys()) {
      const found = await readWanted(window, { id, wants: () => true });
      if (found) counting.count(found.page, []);
    }
    return counting;
  }

  /** `cleaned` are those of its messages that need not be cleaned again. */
  count(page: ThreadPage, cleaned: SnapshotMessage[]): void {
    const { thread } = page;
    const ready = new Map(cleaned.map((message) => [message.sequence, message]));
    const hidden = this.#forgotten.get(thread.id) ?? [];
    const messages = withoutDreams(page)
      .filter(({ sequence, withdrawn }) => !withdrawn && !includes(hidden, sequence))
      .map((message) =>
        isOutput(message)
          ? cleanOutput(thread, message)
          : (ready.get(message.sequence) ?? cleanMessage(thread, message)),
      );
    if (messages.length === 0) return;
    this.#counter.count({ ...thread, messages });
    this.#present.set(structuredClone(thread.id), true);
    this.#counted = true;
  }

  /** Those that the threads counted since the last call touch. */
  async takeSignals(): Promise<Signal[]> {
    const { project, observer } = this.#run;
    if (project.embedder && this.#counted) {
      await this.#counter.embed(project.embedder, observer.signal).catch((error: unknown) => {
        observer.signal.throwIfAborted();
        observer.warn(`Repeated requests were matched by their words alone: ${messageOf(error)}`);
      });
    }
    const signals = structuredClone(this.#counter.takeSignals());
    for (const signal of signals) {
      signal.evidence = await this.citable(signal.evidence);
      if (signal.type === "failure")
        signal.examples = signal.examples.filter(({ call }) => this.#present.get(call.thread_id));
    }
    return signals.filter(({ evidence }) => evidence.length > 0);
  }

  lessons(): Lesson[] {
    return this.#counter.lessons();
  }

  /** Null if there is nothing to save. A caller's own messages are written nowhere, and so are not quoted either. */
  toSave(): Counts | null {
    return this.#counted && !this.#window.progress?.own ? this.#counter.toCounts() : null;
  }

  /** Counts outlive the threads that they were taken from. */
  async citable<T extends Citation>(citations: T[]): Promise<T[]> {
    for (const { thread_id: id } of citations) {
      if (!this.#present.has(id))
        this.#present.set(id, await this.#window.source.resolve(id).then(Boolean, () => false));
    }
    return citations.filter(({ thread_id }) => this.#present.get(thread_id));
  }
}
