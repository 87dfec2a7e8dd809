import type { Readable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { codeOf, messageOf } from "@botholomew/base";
import { ThreadError } from "../errors.ts";
import { SOURCE_NAMES, type SourceName } from "../sources/index.ts";
import type { ThreadActivity, ThreadStore } from "../store.ts";
import { ImportCache } from "./cache.ts";
import type { Conversation } from "./conversation.ts";
import { deletionNamer } from "./deleted.ts";
import type { StoredThread } from "./identity.ts";
import { isOwnDream } from "./own-output.ts";
import { type Found, findLogs } from "./places.ts";
import { ProjectFolders } from "./project/folders.ts";
import { selectProjectLogs } from "./project/select.ts";
import type { ImportReport } from "./report.ts";
import type { Log, Whereabouts } from "./source.ts";
import { SOURCES } from "./sources.ts";
import { Tally } from "./tally.ts";
import { ImportWriter } from "./writer.ts";

export interface ImportOptions extends Whereabouts {
  source: SourceName;
  /** A file or folder, all of which is taken. By default, this project's conversations in the tool's usual place. */
  path?: string;
  /** What the `messages` source reads when there is no `path`. */
  input?: Readable;
  /** Take every project's conversations from the usual place. */
  all?: boolean;
  signal?: AbortSignal;
  /** Called after each file, or each session of a database. */
  onProgress?: (progress: { done: number; total: number }) => void;
}

/** Brings the project's threads up to date with another tool's history, which it only reads. */
export async function importThreads(threads: ThreadStore, options: ImportOptions): Promise<ImportReport> {
  const { source, path, input } = options;
  if (!SOURCE_NAMES.includes(source)) {
    throw new ThreadError("invalid_input", `${JSON.stringify(source)} is not a source.`, {
      hint: `The sources are ${SOURCE_NAMES.join(", ")}.`,
    });
  }
  const streamed = path === undefined && input ? SOURCES[source].fromStream?.(input) : undefined;
  return importLogs(
    threads,
    options,
    streamed ? { places: [], logs: [streamed] } : await findLogs(source, options, path),
  );
}

/** With no `places`, all of the logs are taken. */
export async function importLogs(
  threads: ThreadStore,
  options: ImportOptions,
  { places, logs }: Found,
): Promise<ImportReport> {
  const { source, projectDir, filesDir = projectDir, signal, onProgress } = options;
  const tally = new Tally();
  const cache = new ImportCache(filesDir, source);
  const isNamed = options.path !== undefined || places.length === 0;
  const folders = new ProjectFolders(options);
  const selecting = { folders, cache, tally, signal };
  const wanted = isNamed || options.all ? logs : [...(await selectProjectLogs(logs, selecting)).keys()];
  const activity = await threads.activity();
  const counts = new Map(activity.map(({ thread, message_count }) => [thread.id, message_count]));
  const nameDeletions = deletionNamer(filesDir, source);
  const changed = wanted.filter((log: Log): boolean => {
    const { threads: stored, deletions } = cache.recall(log);
    return !stored?.every(({ id, count }) => (counts.get(id) ?? 0) >= count) || deletions !== nameDeletions(stored);
  });
  tally.skip("unchanged", wanted.length - changed.length);

  const writer = new ImportWriter(threads, source);
  try {
    for (const [index, log] of changed.entries()) {
      await nextTurn(undefined, { signal });
      const conversations = await readLog(log, tally);
      const written = conversations && (await writeLog(conversations, writer, tally, options));
      if (written) cache.remember(log, { threads: written, deletions: nameDeletions(written) });
      onProgress?.({ done: index + 1, total: changed.length });
    }
  } finally {
    writer.close();
  }
  validateUnderstood(source, places, tally, isNamed);
  cache.save();
  folders.remember();
  const first_import = !activity.some(({ thread }: ThreadActivity): boolean => thread.source === source);
  return { source, places, first_import, ...tally.report() };
}

/** Null if the log cannot be read, or has records and none that is understood. The tally is told why. */
async function readLog(log: Log, tally: Tally): Promise<Conversation[] | null> {
  const { records, understood } = tally;
  tally.file = log.file;
  tally.line = null;
  try {
    const conversations = await log.read(tally);
    return tally.records > records && tally.understood === understood ? null : conversations;
  } catch (error) {
    const isEncoding = codeOf(error) === "ERR_ENCODING_INVALID_ENCODED_DATA";
    tally.records -= tally.understood - understood;
    tally.line = null;
    tally.problem(isEncoding ? "it is not UTF-8 text" : messageOf(error));
    return null;
  }
}

/** Returns the log's threads, or null if one of them had to be left out. */
async function writeLog(
  conversations: Conversation[],
  writer: ImportWriter,
  tally: Tally,
  { projectDir, filesDir = projectDir, signal }: ImportOptions,
): Promise<StoredThread[] | null> {
  let stored: StoredThread[] | null = [];
  for (const conversation of conversations) {
    signal?.throwIfAborted();
    const isDream = isOwnDream(conversation.entries);
    if (isDream || conversation.entries.length === 0) tally.skip(isDream ? "dream" : "empty");
    // One that has records but no messages may have had some, which were all taken back.
    if (isDream || conversation.latest === "") continue;
    await writer.open(filesDir, signal);
    try {
      const thread = await writer.add(conversation, tally);
      if (thread) stored?.push({ id: thread.id, count: thread.count, from: thread.from, to: thread.to });
    } catch (error) {
      if (!["too_large", "damaged_thread"].includes(codeOf(error) ?? "")) throw error;
      tally.problem(messageOf(error));
      stored = null;
    }
  }
  return stored;
}

/** Reporting "nothing new" about a source that is not understood would hide it for good. */
function validateUnderstood(source: SourceName, places: string[], tally: Tally, isNamed: boolean): void {
  const { unchanged, other_project, no_folder, dream } = tally.skipped;
  const [problem] = tally.problems;
  if (tally.understood > 0 || unchanged || dream) return;
  if (!problem && !isNamed && (other_project || !no_folder)) return;
  const place = places.join(" or ") || "the input";
  if (!problem && no_folder) {
    throw new ThreadError("unreadable_source", `Nothing in ${place} says which folder it was recorded in.`, {
      hint: `To take all that is there: botholomew thread import ${source} --all`,
    });
  }
  const cause = problem ? `${problem.file}${problem.line ? `, line ${problem.line}` : ""}: ${problem.message}.` : "";
  throw new ThreadError("unreadable_source", `Nothing in ${place} could be read as ${source}. ${cause}`.trim(), {
    hint: "Check the source's name and the path. Nothing was imported.",
  });
}
