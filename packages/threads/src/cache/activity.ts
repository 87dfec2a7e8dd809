import fs from "node:fs";
import { codeOf, writePrivate } from "@botholomew/base";
import { type OnProblem, readOrReport } from "../files/problems.ts";
import { readThread } from "../files/read.ts";
import { UNSETTLED } from "../files/stamp.ts";
import type { Survey } from "../files/survey.ts";
import type { ParsedThread } from "../format/parse.ts";
import { originOf } from "../origin.ts";
import type { ThreadActivity } from "../store.ts";
import { type Message, THREAD_TYPES, type ThreadType } from "../thread.ts";
import type { CacheFolder } from "./folder.ts";

const PREFIX = "thread-activity";
const FILE = `${PREFIX}-v1.json`;
/** Parsing fewer messages than this again is quicker than saving a large cache. */
const MESSAGES_WORTH_SAVING = 200;

/** A tuple, because 20,000 of them load in half the time of objects. */
type Entry = [
  id: string,
  stamp: number,
  messageCount: number,
  type: ThreadType,
  title: string,
  startedAt: string,
  endedAt: string | null,
  taskId: string | null,
  source: string | null,
  lastMessageAt: string | null,
  lastHumanAt: string | null,
  withdrawn: number[],
];

export async function readActivity(
  { threads, problems }: Survey,
  cache: CacheFolder,
  onProblem: OnProblem,
): Promise<ThreadActivity[]> {
  for (const problem of problems) onProblem?.(problem);
  const cached = readCache(cache);
  const entries: Entry[] = [];
  let unsaved = 0;
  for (const { file, stamp } of threads) {
    let entry = cached.get(file.id);
    if (entry?.[1] !== stamp || stamp === UNSETTLED) {
      const parsed = readOrReport(file, onProblem, readThread);
      entry = parsed ? entryOf(parsed, stamp) : undefined;
      if (parsed && stamp !== UNSETTLED) unsaved += 1 + parsed.messages.length;
      // A title may have been changed to erase it.
      if (entry && (cached.get(file.id) ?? entry)[4] !== entry[4]) unsaved += MESSAGES_WORTH_SAVING;
    }
    if (entry) entries.push(entry);
  }
  if (unsaved >= MESSAGES_WORTH_SAVING || entries.length < cached.size)
    writeCache(cache, await withoutSecrets(entries, cached));
  return entries.map(activityOf);
}

/** A thread with a secret in its title is read afresh each time, so that the secret has no second copy. */
async function withoutSecrets(entries: Entry[], cached: Map<string, Entry>): Promise<Entry[]> {
  const { redact } = await import("../redact/index.ts");
  return entries.filter(({ 0: id, 4: title }) => cached.get(id)?.[4] === title || redact(title) === title);
}

/** The cache holds titles, so it must not outlive a deleted thread. */
export function eraseActivity(cache: CacheFolder): void {
  cache.erase(PREFIX);
}

function entryOf({ thread, messages }: ParsedThread, stamp: number): Entry {
  const { id, type, title, started_at, ended_at, task_id, source } = thread;
  const rest = [
    latest(messages),
    latest(messages.filter((message) => originOf(thread, message) === "human")),
    messages.filter((message) => message.withdrawn).map((message) => message.sequence),
  ] as const;
  return structuredClone([id, stamp, messages.length, type, title, started_at, ended_at, task_id, source, ...rest]);
}

function activityOf(entry: Entry): ThreadActivity {
  const { 0: id, 3: type, 4: title, 5: started_at, 6: ended_at, 7: task_id, 8: source } = entry;
  return {
    thread: { id, type, title, task_id, source, started_at, ended_at },
    message_count: entry[2],
    last_message_at: entry[9],
    last_human_at: entry[10],
    ...(entry[1] !== UNSETTLED && { stamp: entry[1] }),
    ...(entry[11].length > 0 && { withdrawn: entry[11] }),
  };
}

function latest(messages: Message[]): string | null {
  const times = messages.map((message) => message.created_at);
  return times.sort().at(-1) ?? null;
}

function readCache(cache: CacheFolder): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  try {
    const file = cache.find(FILE);
    const saved: unknown = file && JSON.parse(fs.readFileSync(file, "utf8"));
    for (const entry of Array.isArray(saved) ? saved : []) if (isEntry(entry)) entries.set(entry[0], entry);
  } catch {
    // A cache that cannot be read is an empty one.
  }
  return entries;
}

function isEntry(value: unknown): value is Entry {
  return Array.isArray(value) && value.length === 12 && value.every(fitsPlace) && THREAD_TYPES.includes(value[3]);
}

function fitsPlace(field: unknown, place: number): boolean {
  if (place === 11) return Array.isArray(field);
  if (place === 1 || place === 2) return typeof field === "number";
  return typeof field === "string" || (field === null && place > 5);
}

function writeCache(cache: CacheFolder, entries: Entry[]): void {
  try {
    writePrivate(cache.prepare(FILE), JSON.stringify(entries), { flush: false });
  } catch (error) {
    // A read-only project or a full disk costs only time.
    if (codeOf(error) === null) throw error;
  }
}
