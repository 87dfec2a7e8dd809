import fs from "node:fs";
import path from "node:path";
import { ThreadError } from "../errors.ts";
import type { SourceName } from "../sources/index.ts";
import type { MessageRevision, ThreadProblem, ThreadStore } from "../store.ts";
import type { Thread } from "../thread.ts";
import { Alignment } from "./align.ts";
import { cacheFolder } from "./cache.ts";
import { cleanEntry, titleOf } from "./clean.ts";
import type { Conversation, Entry } from "./conversation.ts";
import { readDeletions } from "./deleted.ts";
import { echoRemover } from "./echoes.ts";
import { ERASED, fingerprint, type StoredThread, tailFor, tailOf, threadIdFor } from "./identity.ts";
import { takeLock } from "./input/sqlite.ts";
import { findDeleted, MessageSet, subtractHeld } from "./message-set.ts";
import { keepsTimes, SOURCES } from "./sources.ts";
import type { Tally } from "./tally.ts";

/** Messages, whose rows are all in memory until they are written. */
const APPENDED_AT_ONCE = 2000;

interface Stored extends StoredThread {
  /** Read when first needed. */
  held?: MessageSet;
  isDeleted?: boolean;
}

/** Adds conversations to the threads, less what those hold already or held when they were deleted. */
export class ImportWriter {
  readonly #threads: ThreadStore;
  readonly #source: SourceName;
  readonly #withTime: boolean;
  readonly #stored = new Map<string, Stored>();
  readonly #damaged = new Map<string, ThreadProblem>();
  #release: (() => void) | undefined;

  constructor(threads: ThreadStore, source: SourceName) {
    this.#threads = threads;
    this.#source = source;
    this.#withTime = keepsTimes(source);
  }

  /** Takes the source's import lock, unless it has it already, and learns what is stored. */
  async open(filesDir: string, signal?: AbortSignal): Promise<void> {
    if (this.#release) return;
    fs.mkdirSync(cacheFolder(filesDir), { recursive: true });
    this.#release = await takeLock(path.join(cacheFolder(filesDir), `import-${this.#source}.lock`), signal);
    for (const { prints, ...span } of readDeletions(filesDir)) {
      const held = new MessageSet([], this.#withTime, prints);
      this.#stored.set(tailOf(span.id), { ...span, count: 0, held, isDeleted: true });
    }
    const onProblem = (problem: ThreadProblem): void => void this.#damaged.set(tailOf(problem.thread_id), problem);
    for (const { thread, message_count, last_message_at } of await this.#threads.activity({ onProblem })) {
      if (thread.source !== this.#source) continue;
      const { id, started_at: from } = thread;
      const twin = this.#stored.get(tailOf(id));
      // Two machines give a conversation different ids if it replays another, and the earlier holds the replay.
      if (twin?.isDeleted) await this.#threads.delete(id);
      else if (!twin || from < twin.from)
        this.#stored.set(tailOf(id), { id, count: message_count, from, to: last_message_at ?? from });
    }
  }

  close(): void {
    this.#release?.();
  }

  /** Returns the conversation's thread, unless that was deleted or it is wholly in other threads. */
  async add(conversation: Conversation, tally: Tally): Promise<StoredThread | undefined> {
    const { isPiecemeal } = SOURCES[this.#source];
    const tail = tailFor(this.#source, conversation.key);
    const own = this.#stored.get(tail);
    if (own?.isDeleted) return void tally.skip("deleted");
    const page = own && (await this.#threads.read(own.id));
    const cleaned = conversation.entries.map(cleanEntry);
    const removeEchoes = echoRemover(conversation.entries, cleaned);
    const alignment = new Alignment((page?.messages ?? []).map(removeEchoes));
    const entries = cleaned.map(removeEchoes);

    let added = alignment.pair(entries, (entry: Entry): string => fingerprint(entry, true));
    if (!this.#withTime) added = alignment.pair(added, (entry: Entry): string => fingerprint(entry, false));
    if (!isPiecemeal) added = alignment.pairBySlot(added, conversation.hasRoughTimes);
    const related = this.#findRelated(conversation, own);
    if (added.length > 0) added = subtractHeld(added, await this.#readHeld(related), this.#withTime);
    const gone = await this.#readHeld(related.filter(({ isDeleted }: Stored): boolean => isDeleted === true));
    const deleted = findDeleted(entries, conversation.entries, gone, this.#withTime);
    added = added.filter((entry: Entry): boolean => !deleted.has(entry));
    tally.skip("already_imported", entries.length - added.length);

    // The record of a deletion may arrive after the import, as it does with a backup.
    const replayed = alignment.findReplayed(deleted, this.#withTime);
    const kept = entries.filter((entry: Entry): boolean => !deleted.has(entry));
    const revisions = isPiecemeal ? [] : alignment.revisions(conversation, replayed);
    if (page) await this.#revise(page.thread, conversation, revisions, kept);
    tally.withdrawn += revisions.filter((revision: MessageRevision): boolean => revision.withdrawn === true).length;
    if (own) own.held = undefined;
    if (added.length === 0) return own;

    const stored = own ?? (await this.#create(tail, conversation, added));
    for (let at = 0; at < added.length; at += APPENDED_AT_ONCE)
      await this.#threads.append(stored.id, added.slice(at, at + APPENDED_AT_ONCE));
    const [from, to] = spanOf(added);
    tally.add({ id: stored.id, created: !own, first_sequence: stored.count + 1 }, added);
    stored.count += added.length;
    if (from < stored.from) stored.from = from;
    if (to > stored.to) stored.to = to;
    if (!own) stored.held = new MessageSet(added, this.#withTime);
    return stored;
  }

  /** The other threads that may have some of the conversation. */
  #findRelated(conversation: Conversation, own: Stored | undefined): Stored[] {
    const { matches } = SOURCES[this.#source];
    const [from, to] = spanOf(conversation.entries);
    const related =
      matches === "anywhere"
        ? [...this.#stored.values()].filter((stored: Stored): boolean => stored.from <= to && stored.to >= from)
        : conversation.ancestors.map((key: string): Stored | undefined => this.#stored.get(tailFor(this.#source, key)));
    return [...new Set(related)].filter((stored): stored is Stored => stored !== undefined && stored !== own);
  }

  async #readHeld(related: Stored[]): Promise<MessageSet[]> {
    const sets: MessageSet[] = [];
    for (const stored of related) {
      stored.held ??= new MessageSet((await this.#threads.read(stored.id)).messages.map(cleanEntry), this.#withTime);
      sets.push(stored.held);
    }
    return sets;
  }

  /** A title may be given late, and a person may join a conversation that a script began. */
  async #revise(thread: Thread, conversation: Conversation, messages: MessageRevision[], kept: Entry[]): Promise<void> {
    const erases = messages.some(({ content }: MessageRevision): boolean => content === ERASED);
    const type = conversation.entries.some(({ role }: Entry): boolean => role === "user")
      ? "chat_session"
      : thread.type;
    const title = conversation.title || erases ? titleOf(conversation, kept) : thread.title;
    const branch = conversation.branch || thread.branch;
    if (messages.length === 0 && type === thread.type && title === thread.title && branch === thread.branch) return;
    await this.#threads.revise(thread.id, { type, title, branch, messages });
    // Only a rewrite takes the old text out of the caches.
    if (erases) await this.#threads.rewrite(thread.id, (text: string): string => text);
  }

  async #create(tail: string, conversation: Conversation, entries: Entry[]): Promise<Stored> {
    this.#clearStub(tail);
    const [from] = spanOf(entries);
    const startedAt = new Date(from);
    const isChat = conversation.attended || entries.some(({ role }: Entry): boolean => role === "user");
    const { id } = await this.#threads.create({
      id: threadIdFor(tail, startedAt),
      type: isChat ? "chat_session" : "worker_tick",
      title: titleOf(conversation, entries),
      source: this.#source,
      branch: conversation.branch,
      startedAt,
    });
    const stored = { id, count: 0, from, to: from };
    this.#stored.set(tail, stored);
    return stored;
  }

  /** An import killed as it made a thread leaves an empty file. Any other damage is for a person to look at. */
  #clearStub(tail: string): void {
    const problem = this.#damaged.get(tail);
    if (!problem) return;
    if (fs.statSync(problem.file).size > 0)
      throw new ThreadError("damaged_thread", `its thread ${problem.file} must be repaired or deleted first`, {
        hint: problem.message,
      });
    fs.rmSync(problem.file);
  }
}

function spanOf(entries: Entry[]): [from: string, to: string] {
  const times = entries.map(({ created_at }: Entry): string => created_at).sort();
  return [times[0] ?? "", times.at(-1) ?? ""];
}
