import { readOrReport } from "../files/problems.ts";
import { readThread } from "../files/read.ts";
import { readSettledStamp, UNSETTLED } from "../files/stamp.ts";
import type { ThreadFile } from "../files/thread-file.ts";
import type { ParsedThread } from "../format/parse.ts";
import { isAuditThread } from "../origin.ts";
import { fold } from "../rank/words.ts";
import { passesMessageFilter, textsOf } from "../search/fields.ts";
import type { RankOptions } from "../store.ts";
import type { Index } from "./database.ts";
import { PARTS_PER_THREAD, VOICES } from "./schema.ts";

/** Small enough that an interrupted first build keeps its progress, and that other processes get their turn. */
const THREADS_PER_TRANSACTION = 500;

/** Brings the index level with the files. When they agree it writes nothing. */
export function updateIndex(
  index: Index,
  files: ThreadFile[],
  { onProblem, onIndex }: Pick<RankOptions, "onProblem" | "onIndex">,
): void {
  const now = Date.now();
  const known = readStamps(index);
  const stale: { file: ThreadFile; stamp: number }[] = [];
  let stillThere = 0;
  for (const file of files) {
    const [stamp, knownStamp] = [readSettledStamp(file, now), known.get(file.id)];
    if (stamp === UNSETTLED || stamp !== knownStamp) stale.push({ file, stamp });
    if (knownStamp !== undefined) stillThere++;
  }
  if (stillThere < known.size) {
    const present = new Set(files.map(({ id }) => id));
    index.transaction((): void => {
      for (const id of known.keys()) if (!present.has(id)) removeThread(index, id);
    });
  }
  if (stale.length > 0) onIndex?.(stale.length);
  for (let start = 0; start < stale.length; start += THREADS_PER_TRANSACTION) {
    // Files are read under the lock, so that text which another process has just erased cannot be put back.
    index.transaction((): void => {
      for (const { file, stamp } of stale.slice(start, start + THREADS_PER_TRANSACTION)) {
        if (isCurrent(index, file.id, stamp)) continue;
        removeThread(index, file.id);
        const parsed = readOrReport(file, onProblem, readThread);
        if (parsed) addThread(index, parsed, stamp);
      }
    });
  }
}

export function isCurrent(index: Index, id: string, stamp: number): boolean {
  return stamp !== UNSETTLED && index.query("SELECT 1 FROM threads WHERE id = ? AND stamp = ?", id, stamp).length > 0;
}

export function removeThread(index: Index, id: string): void {
  const [removed] = index.query<{ number: number }>("DELETE FROM threads WHERE id = ? RETURNING number", id);
  if (!removed) return;
  const first = removed.number * PARTS_PER_THREAD;
  index.execute(`DELETE FROM parts WHERE rowid BETWEEN ${first} AND ${first + PARTS_PER_THREAD - 1}`);
  index.execute("INSERT OR IGNORE INTO leftovers VALUES (1)");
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

function addThread(index: Index, { thread, messages }: ParsedThread, stamp: number): void {
  const [added] = index.query<{ number: number }>(
    "INSERT INTO threads VALUES (NULL, ?, ?, ?, ?, ?, ?) RETURNING number",
    thread.id,
    stamp,
    thread.type,
    Number(isAuditThread(thread)),
    Date.parse(thread.started_at),
    Date.parse(messages.at(-1)?.created_at ?? thread.started_at),
  );
  for (const [place, voice] of VOICES.entries()) {
    const texts = messages.filter((message) => passesMessageFilter(message, voice)).flatMap(textsOf);
    if (!added || texts.length === 0) continue;
    const text = fold(texts.join("\n")).replaceAll("\0", " ");
    index.query("INSERT INTO parts (rowid, text) VALUES (?, ?)", added.number * PARTS_PER_THREAD + place, text);
  }
}
