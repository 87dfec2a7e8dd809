import { availableParallelism } from "node:os";
import type { ThreadFolder } from "../files/folder.ts";
import { type OnProblem, readOrReport } from "../files/problems.ts";
import { UNSETTLED } from "../files/stamp.ts";
import type { Stamped, Survey } from "../files/survey.ts";
import type { ThreadFile } from "../files/thread-file.ts";
import type { RankOptions } from "../store.ts";
import { findChanged, folderOf, saveFolders } from "./changed.ts";
import type { Index } from "./database.ts";
import { type Digest, digestThread } from "./digest.ts";
import { GROUP_SIZE, GroupChanges, groupOf } from "./postings.ts";
import { FAILURES } from "./schema.ts";
import { SecondCore } from "./second-core.ts";
import { TermCounter } from "./terms.ts";

/** Small enough that an interrupted first build keeps its progress, and that other processes get their turn. */
const THREADS_PER_TRANSACTION = 4 * GROUP_SIZE;
/** Fewer threads are done before a worker is up to speed. */
const WORTH_A_WORKER = 1000;

interface Digester {
  counter: TermCounter;
  secondCore: SecondCore | null;
  onProblem: OnProblem;
}

type UpdateOptions = Pick<RankOptions, "onProblem" | "onIndex" | "onProgress" | "signal">;

/** Brings the index level with the files, as far as `findChanged` looks. When they agree it writes nothing. */
export function updateIndex(index: Index, folder: ThreadFolder, options: UpdateOptions & { survey?: Survey }): void {
  const unread = new Set<string>();
  const onProblem: OnProblem = (problem): void => {
    unread.add(folderOf(folder, problem.file));
    options.onProblem?.(problem);
  };
  const { stale, gone, folders } = findChanged(index, folder, onProblem, options.survey);
  if (gone.length > 0) index.transaction((): void => removeThreads(index, gone));
  if (stale.length > 0) putThreads(index, stale, { ...options, onProblem });
  if (folders) saveFolders(index, folders);
  // A file that could not be read is tried, and reported, again by every search.
  for (const name of unread) index.query("UPDATE folders SET stamp = ? WHERE name = ?", UNSETTLED, name);
}

function putThreads(index: Index, stale: Stamped[], { onProblem, onIndex, onProgress, signal }: UpdateOptions): void {
  onIndex?.(stale.length);
  // With the usual 2 MB, a transaction would write most of its pages several times.
  index.execute("PRAGMA cache_size = -16000");
  const counter = new TermCounter();
  const secondCore = stale.length >= WORTH_A_WORKER && availableParallelism() > 1 ? new SecondCore() : null;
  // Ids sort by time, so the threads that are still growing share a group.
  stale.sort((a, b) => (a.file.id < b.file.id ? -1 : 1));
  try {
    for (let start = 0; start < stale.length; start += THREADS_PER_TRANSACTION) {
      signal?.throwIfAborted();
      const batch = stale.slice(start, start + THREADS_PER_TRANSACTION);
      // Files are read under the lock, so that text which another process has just erased cannot be put back.
      index.transaction((): void => putBatch(index, batch, { counter, secondCore, onProblem }));
      onProgress?.(start + batch.length, stale.length, "words");
    }
  } finally {
    secondCore?.stop();
  }
}

function putBatch(index: Index, batch: Stamped[], { counter, secondCore, onProblem }: Digester): void {
  const takeShared = secondCore?.share(batch.map(({ file }) => file));
  const read = (file: ThreadFile): Digest => digestThread(file, counter);
  const changes = new Changes(index);
  const unreadable: string[] = [];
  for (const [place, stale] of batch.entries()) {
    if (isCurrent(index, stale)) continue;
    const digest = takeShared?.(place) ?? readOrReport(stale.file, onProblem, read);
    if (digest) putThread(index, changes, stale, digest);
    else unreadable.push(stale.file.id);
  }
  changes.save();
  removeThreads(index, unreadable);
}

export function removeThreads(index: Index, ids: string[]): void {
  const changes = new Changes(index);
  for (const id of ids) {
    const [removed] = index.query<{ number: number }>("DELETE FROM threads WHERE id = ? RETURNING number", id);
    if (!removed) continue;
    changes.drop(removed.number);
    index.query("DELETE FROM vectors WHERE thread = ?", removed.number);
    index.query("DELETE FROM speech WHERE thread = ?", removed.number);
  }
  changes.save();
}

function isCurrent(index: Index, { file: { id }, stamp }: Stamped): boolean {
  return stamp !== UNSETTLED && index.query("SELECT 1 FROM threads WHERE id = ? AND stamp = ?", id, stamp).length > 0;
}

/** A thread keeps its number, and so its vectors: those of messages that have not changed are not made again. */
function putThread(index: Index, changes: Changes, { file, stamp }: Stamped, digest: Digest): void {
  const [known] = index.query<{ number: number }>("SELECT number FROM threads WHERE id = ?", file.id);
  if (known) changes.drop(known.number);
  const [row] = index.query<{ number: number }>(
    "INSERT OR REPLACE INTO threads VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING number",
    known?.number ?? null,
    file.id,
    stamp,
    digest.type,
    Number(digest.isDream),
    Number(digest.isOpen),
    digest.startedMs,
    digest.lastMs,
    digest.parts.filter(({ category }) => category !== FAILURES).length,
    digest.characters,
  );
  if (!row) return;
  if (digest.speech.length === 0) index.query("DELETE FROM speech WHERE thread = ?", row.number);
  else index.query("INSERT OR REPLACE INTO speech VALUES (?, ?)", row.number, new Uint8Array(digest.speech.buffer));
  for (const { category, terms } of digest.parts) changes.of(row.number).add(row.number, category, terms);
}

/** What one transaction does to the postings. */
class Changes {
  readonly #index: Index;
  readonly #groups = new Map<number, GroupChanges>();

  constructor(index: Index) {
    this.#index = index;
  }

  of(thread: number): GroupChanges {
    const group = this.#groups.get(groupOf(thread)) ?? new GroupChanges(groupOf(thread));
    this.#groups.set(groupOf(thread), group);
    return group;
  }

  drop(thread: number): void {
    this.of(thread).drop(thread);
    this.#index.query("INSERT OR IGNORE INTO leftovers VALUES (1)");
  }

  save(): void {
    for (const group of this.#groups.values()) group.save(this.#index);
  }
}
