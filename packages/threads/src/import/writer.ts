import fs from "node:fs";
import path from "node:path";
import { codeOf, messageOf } from "@botholomew/base";
import type { SourceName } from "../sources/index.ts";
import type { ThreadStore } from "../store.ts";
import { cacheFolder } from "./cache.ts";
import type { Conversation, Entry } from "./conversation.ts";
import { takeLock } from "./input/sqlite.ts";
import type { Ledger, Outcome } from "./ledger.ts";
import { BRIEF_START } from "./own-output.ts";
import type { ImportedThread, ImportReport } from "./report.ts";
import type { Tally } from "./tally.ts";

type Added = Pick<ImportReport, "threads" | "messages_added" | "user_messages_added" | "messages_withdrawn" | "since">;

interface WriterOptions {
  source: SourceName;
  projectDir: string;
  signal?: AbortSignal;
}

/** Writes conversations and keeps count. It takes the import lock only once there is something to write. */
export class ImportWriter {
  readonly added: Added = { threads: [], messages_added: 0, user_messages_added: 0, since: null };
  readonly #threads: ThreadStore;
  readonly #options: WriterOptions;
  readonly #tally: Tally;
  readonly #written = new Map<string, ImportedThread>();
  #ledger: Ledger | undefined;
  #release: (() => void) | undefined;

  constructor(threads: ThreadStore, options: WriterOptions, tally: Tally) {
    this.#threads = threads;
    this.#options = options;
    this.#tally = tally;
  }

  /** Returns how many messages each of their threads now has, or null if one of them had to be left out. */
  async write(conversations: Conversation[]): Promise<Record<string, number> | null> {
    const counts: Record<string, number> = {};
    let isComplete = true;
    for (const conversation of conversations) {
      this.#options.signal?.throwIfAborted();
      try {
        const thread = await this.#writeOne(conversation);
        if (thread) counts[thread.id] = thread.count;
      } catch (error) {
        if (!["too_large", "damaged_thread"].includes(codeOf(error) ?? "")) throw error;
        this.#tally.problem(messageOf(error));
        isComplete = false;
      }
    }
    return isComplete ? counts : null;
  }

  close(): void {
    this.#release?.();
  }

  async #writeOne(conversation: Conversation): Promise<Outcome["thread"]> {
    if (isOwnDream(conversation)) {
      this.#tally.skip("dream");
      return null;
    }
    // One that has records but no messages may have had some, which were all taken back.
    if (conversation.entries.length === 0) this.#tally.skip("empty");
    if (conversation.latest === "") return null;
    this.#ledger ??= await this.#openLedger();
    const outcome = await this.#ledger.add(conversation);
    this.#tally.skip("already_imported", conversation.entries.length - outcome.added.length);
    this.#count(outcome);
    return outcome.thread;
  }

  async #openLedger(): Promise<Ledger> {
    const { projectDir, source, signal } = this.#options;
    const { Ledger } = await import("./ledger.ts");
    fs.mkdirSync(cacheFolder(projectDir), { recursive: true });
    this.#release = await takeLock(path.join(cacheFolder(projectDir), `import-${source}.lock`), signal);
    return Ledger.open(this.#threads, source);
  }

  #count({ thread, created, added: entries, withdrawn }: Outcome): void {
    const { added } = this;
    if (withdrawn > 0) added.messages_withdrawn = (added.messages_withdrawn ?? 0) + withdrawn;
    if (!thread || entries.length === 0) return;
    const earlier = this.#written.get(thread.id);
    if (earlier) earlier.last_sequence = thread.count;
    else {
      const first_sequence = thread.count - entries.length + 1;
      const written = { id: thread.id, created, first_sequence, last_sequence: thread.count };
      this.#written.set(thread.id, written);
      added.threads.push(written);
    }
    for (const { role, created_at } of entries) {
      added.messages_added++;
      if (role === "user") added.user_messages_added++;
      if (added.since === null || created_at < added.since) added.since = created_at;
    }
  }
}

function isOwnDream({ entries }: Conversation): boolean {
  const opensWithBrief = (role: Entry["role"]): boolean =>
    entries
      .find((entry: Entry): boolean => entry.role === role)
      ?.content.trimStart()
      .startsWith(BRIEF_START) ?? false;
  return opensWithBrief("user") || opensWithBrief("system");
}
