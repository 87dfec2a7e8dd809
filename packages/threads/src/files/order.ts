import type { ThreadFilter } from "../store.ts";
import type { Thread } from "../thread.ts";
import { idPrefixAt, isTimedId } from "./ids.ts";
import { readOrReport } from "./problems.ts";
import { readSummary } from "./read.ts";
import type { ThreadFile } from "./thread-file.ts";

/** UUIDv7s sort by their time, so only files with other ids are opened. Unreadable ones come first. */
export function newestFirst(files: ThreadFile[]): ThreadFile[] {
  return files
    .map((file) => ({ file, key: isTimedId(file.id) ? file.id : readKey(file) }))
    .sort((a, b) => (a.key < b.key ? 1 : -1))
    .map(({ file }) => file);
}

export function passesFilter(thread: Pick<Thread, "type" | "started_at">, filter: ThreadFilter): boolean {
  const { type, since, until } = filter;
  if (type && thread.type !== type) return false;
  if (since && Date.parse(thread.started_at) < since.getTime()) return false;
  return !until || Date.parse(thread.started_at) <= until.getTime();
}

function readKey(file: ThreadFile): string {
  const thread = readOrReport(file, undefined, readSummary);
  return (thread ? idPrefixAt(Date.parse(thread.started_at)) : "~") + file.id;
}
