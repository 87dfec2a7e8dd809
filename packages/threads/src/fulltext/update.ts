import { readOrReport } from "../files/problems.ts";
import { readThread } from "../files/read.ts";
import { readSettledStamp, UNSETTLED } from "../files/stamp.ts";
import type { ThreadFile } from "../files/thread-file.ts";
import type { ParsedThread } from "../format/parse.ts";
import { isAuditThread } from "../origin.ts";
import { MAX_SATURATION, saturate } from "../rank/weights.ts";
import { textsOf } from "../search/fields.ts";
import type { RankOptions } from "../store.ts";
import type { Index } from "./database.ts";
import { GROUP_SIZE, GroupChanges, groupOf, MAX_STRENGTH } from "./postings.ts";
import { VOICES } from "./schema.ts";
import { TermCounter } from "./terms.ts";

/** Small enough that an interrupted first build keeps its progress, and that other processes get their turn. */
const THREADS_PER_TRANSACTION = 4 * GROUP_SIZE;
/** Stands in for the mean length of a part, so that a posting's strength never has to change. */
const USUAL_WORDS = 500;

interface Stale {
  file: ThreadFile;
  stamp: number;
}

/** Brings the index level with the files. When they agree it writes nothing. */
export function updateIndex(
  index: Index,
  files: ThreadFile[],
  { onProblem, onIndex, onProgress, signal }: Pick<RankOptions, "onProblem" | "onIndex" | "onProgress" | "signal">,
): void {
  const { stale, gone } = compare(index, files);
  if (gone.length > 0) index.transaction((): void => removeThreads(index, gone));
  if (stale.length === 0) return;
  onIndex?.(stale.length);
  const counter = new TermCounter();
  // Ids sort by time, so the threads that are still growing share a group.
  stale.sort((a, b) => (a.file.id < b.file.id ? -1 : 1));
  for (let start = 0; start < stale.length; start += THREADS_PER_TRANSACTION) {
    signal?.throwIfAborted();
    const batch = stale.slice(start, start + THREADS_PER_TRANSACTION);
    // Files are read under the lock, so that text which another process has just erased cannot be put back.
    index.transaction((): void => {
      const changes = new Changes(index);
      const unreadable: string[] = [];
      for (const { file, stamp } of batch) {
        if (isCurrent(index, file.id, stamp)) continue;
        const parsed = readOrReport(file, onProblem, readThread);
        if (parsed) putThread(index, changes, counter, parsed, stamp);
        else unreadable.push(file.id);
      }
      changes.save();
      removeThreads(index, unreadable);
    });
    onProgress?.(start + batch.length, stale.length, "words");
  }
}

export function removeThreads(index: Index, ids: string[]): void {
  const changes = new Changes(index);
  for (const id of ids) {
    const [removed] = index.query<{ number: number }>("DELETE FROM threads WHERE id = ? RETURNING number", id);
    if (!removed) continue;
    changes.drop(removed.number);
    index.query("DELETE FROM vectors WHERE thread = ?", removed.number);
  }
  changes.save();
}

function compare(index: Index, files: ThreadFile[]): { stale: Stale[]; gone: string[] } {
  const now = Date.now();
  const known = readStamps(index);
  const stale: Stale[] = [];
  for (const file of files) {
    const stamp = readSettledStamp(file, now);
    if (stamp === UNSETTLED || stamp !== known.get(file.id)) stale.push({ file, stamp });
    known.delete(file.id);
  }
  return { stale, gone: [...known.keys()] };
}

function isCurrent(index: Index, id: string, stamp: number): boolean {
  return stamp !== UNSETTLED && index.query("SELECT 1 FROM threads WHERE id = ? AND stamp = ?", id, stamp).length > 0;
}

/** Two strings cross from SQLite several times faster than 20,000 rows. */
function readStamps(index: Index): Map<string, number> {
  const [row] = index.query<{ ids: string | null; stamps: string | null }>(
    "SELECT group_concat(id, '/') AS ids, group_concat(stamp, '/') AS stamps FROM threads",
  );
  const stamps = row?.stamps?.split("/") ?? [];
  const known = new Map<string, number>();
  row?.ids?.split("/").forEach((id, place) => {
    known.set(id, Number(stamps[place]));
  });
  return known;
}

/** A thread keeps its number, and so its vectors: those of messages that have not changed are not made again. */
function putThread(index: Index, changes: Changes, counter: TermCounter, parsed: ParsedThread, stamp: number): void {
  const { thread, messages } = parsed;
  const parts = VOICES.map((voice) => messages.filter(({ role, kind }) => role === voice.role && kind === voice.kind));
  const [known] = index.query<{ number: number }>("SELECT number FROM threads WHERE id = ?", thread.id);
  if (known) changes.drop(known.number);
  const [row] = index.query<{ number: number }>(
    "INSERT OR REPLACE INTO threads VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING number",
    known?.number ?? null,
    thread.id,
    stamp,
    thread.type,
    Number(isAuditThread(thread)),
    Date.parse(thread.started_at),
    Date.parse(messages.at(-1)?.created_at ?? thread.started_at),
    parts.filter((part) => part.length > 0).length,
    messages.reduce((total, { content, tool_input }) => total + content.length + (tool_input?.length ?? 0), 0),
  );
  if (!row) return;
  const group = changes.of(row.number);
  parts.forEach((part, voice): void => {
    for (const message of part) for (const text of textsOf(message)) counter.add(text);
    counter.drain((term, count, words): void => {
      const strength = saturate(count, Math.sqrt(words / USUAL_WORDS)) / MAX_SATURATION;
      group.add(row.number, voice, term, Math.ceil(strength * MAX_STRENGTH));
    });
  });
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
