import fs from "node:fs";
import { ThreadError } from "../errors.ts";
import type { ThreadProblem, ThreadStore } from "../store.ts";
import { cleanEntry, titleOf } from "./clean.ts";
import type { Conversation, Entry } from "./conversation.ts";
import { fingerprint, tailFor, tailOf, threadIdFor } from "./identity.ts";
import type { SourceName } from "./source-name.ts";
import { SOURCES } from "./sources.ts";

/** A thread that came from this source. */
interface Account {
  id: string;
  count: number;
  /** The times between which its messages fall. */
  from: string;
  to: string;
  /** How often it holds each fingerprint. Read when first needed. */
  held?: Map<string, number>;
}

export interface Outcome {
  /** Null if the conversation is wholly in other threads. */
  thread: { id: string; count: number } | null;
  created: boolean;
  added: Entry[];
}

/** Adds conversations to the threads, less what those hold already. Use it only under the import lock. */
export class Ledger {
  readonly #threads: ThreadStore;
  readonly #source: SourceName;
  readonly #accounts = new Map<string, Account>();
  readonly #damaged = new Map<string, ThreadProblem>();

  private constructor(threads: ThreadStore, source: SourceName) {
    this.#threads = threads;
    this.#source = source;
  }

  static async open(threads: ThreadStore, source: SourceName): Promise<Ledger> {
    const ledger = new Ledger(threads, source);
    const onProblem = (problem: ThreadProblem): void => void ledger.#damaged.set(tailOf(problem.thread_id), problem);
    for (const { thread, message_count, last_message_at } of await threads.activity({ onProblem })) {
      if (thread.source !== source) continue;
      const { id, started_at: from } = thread;
      ledger.#accounts.set(tailOf(id), { id, count: message_count, from, to: last_message_at ?? from });
    }
    return ledger;
  }

  /** The conversation must have an entry. */
  async add(conversation: Conversation): Promise<Outcome> {
    const tail = tailFor(this.#source, conversation.key);
    const entries = conversation.entries.map(cleanEntry);
    const own = this.#accounts.get(tail);
    const fresh = await this.#subtract(entries, this.#rivals(conversation, own));
    if (fresh.size === 0) return { thread: own ?? null, created: false, added: [] };

    const added = [...fresh.keys()];
    const account = own ?? (await this.#create(tail, conversation, added));
    await this.#threads.append(account.id, added);
    const [from, to] = spanOf(added);
    account.count += added.length;
    if (from < account.from) account.from = from;
    if (to > account.to) account.to = to;
    for (const print of fresh.values()) account.held?.set(print, (account.held.get(print) ?? 0) + 1);
    return { thread: account, created: !own, added };
  }

  /** The threads that may hold some of the conversation. */
  #rivals(conversation: Conversation, own: Account | undefined): Account[] {
    const [from, to] = spanOf(conversation.entries);
    const others =
      SOURCES[this.#source].matches === "anywhere"
        ? [...this.#accounts.values()].filter((account: Account): boolean => account.from <= to && account.to >= from)
        : conversation.ancestors.map((key: string): Account | undefined =>
            this.#accounts.get(tailFor(this.#source, key)),
          );
    return [...new Set([own, ...others])].filter((account: Account | undefined): account is Account => !!account);
  }

  /** The entries not yet held, with their fingerprints. A message said twice is held only when it is there twice. */
  async #subtract(entries: Entry[], rivals: Account[]): Promise<Map<Entry, string>> {
    const holdings: Map<string, number>[] = [];
    for (const account of rivals) holdings.push(await this.#holdingsOf(account));
    const met = new Map<string, number>();
    const fresh = new Map<Entry, string>();
    for (const entry of entries) {
      const print = this.#fingerprint(entry);
      const times = (met.get(print) ?? 0) + 1;
      met.set(print, times);
      const held = holdings.reduce((sum: number, one: Map<string, number>): number => sum + (one.get(print) ?? 0), 0);
      if (times > held) fresh.set(entry, print);
    }
    return fresh;
  }

  async #holdingsOf(account: Account): Promise<Map<string, number>> {
    if (account.held) return account.held;
    const held = new Map<string, number>();
    for (const message of (await this.#threads.read(account.id)).messages) {
      const print = this.#fingerprint(cleanEntry(message));
      held.set(print, (held.get(print) ?? 0) + 1);
    }
    account.held = held;
    return held;
  }

  #fingerprint(entry: Entry): string {
    return fingerprint(entry, SOURCES[this.#source].matches !== "lineage");
  }

  async #create(tail: string, conversation: Conversation, entries: Entry[]): Promise<Account> {
    await this.#clearStub(tail);
    const [from] = spanOf(entries);
    const startedAt = new Date(from);
    const isChat = conversation.attended || entries.some(({ role }: Entry): boolean => role === "user");
    const { id } = await this.#threads.create({
      id: threadIdFor(tail, startedAt),
      type: isChat ? "chat_session" : "worker_tick",
      title: titleOf(conversation, entries),
      source: this.#source,
      startedAt,
    });
    const account = { id, count: 0, from, to: from, held: new Map<string, number>() };
    this.#accounts.set(tail, account);
    return account;
  }

  /** An import killed as it made a thread leaves an empty file. Any other damage is for a person to look at. */
  async #clearStub(tail: string): Promise<void> {
    const problem = this.#damaged.get(tail);
    if (!problem) return;
    if (fs.statSync(problem.file).size === 0) return this.#threads.delete(problem.thread_id);
    throw new ThreadError("damaged_thread", `its thread ${problem.file} must be repaired or deleted first`, {
      hint: problem.message,
    });
  }
}

function spanOf(entries: Entry[]): [from: string, to: string] {
  const times = entries.map(({ created_at }: Entry): string => created_at).sort();
  return [times[0] ?? "", times.at(-1) ?? ""];
}
