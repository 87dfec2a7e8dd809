import type { Embedder } from "@botholomew/base";
import { eraseActivity, readActivity } from "./cache/activity.ts";
import { CacheFolder } from "./cache/folder.ts";
import { ThreadError } from "./errors.ts";
import { ThreadFolder } from "./files/folder.ts";
import { validateNewId } from "./files/ids.ts";
import { newestFirst, passesFilter } from "./files/order.ts";
import { readOrReport, readOrThrow } from "./files/problems.ts";
import { readSummary, readThread } from "./files/read.ts";
import { reviseThread } from "./files/revise.ts";
import { type Survey, surveyFolder } from "./files/survey.ts";
import { alreadyExists, ThreadWriter } from "./files/writer.ts";
import { renderEnd, renderInstant, renderMessages, renderStart } from "./format/render.ts";
import { eraseFromIndex } from "./fulltext/erase.ts";
import type {
  IndexedThreads,
  IndexOptions,
  NewThread,
  RankOptions,
  SearchHit,
  SearchOptions,
  ThreadActivity,
  ThreadFilter,
  ThreadPage,
  ThreadRevision,
  ThreadStore,
} from "./store.ts";
import type { NewMessage, Thread } from "./thread.ts";

const DEFAULT_HITS = 20;

export interface ThreadsOptions {
  /** With one, `rank` goes by meaning too. It is given text with its secrets removed. */
  embedder?: Embedder;
  now?: () => Date;
}

/** The threads under `<projectDir>/threads`. Opening reads and creates nothing, and there is nothing to close. */
export function openThreads(projectDir: string, options: ThreadsOptions = {}): ThreadStore {
  const { embedder, now = (): Date => new Date() } = options;
  const folder = new ThreadFolder(projectDir);
  const cache = new CacheFolder(projectDir);
  const writer = new ThreadWriter();
  let lastSurvey: Survey | undefined;
  let opened: IndexedThreads | undefined;
  const indexed = async (): Promise<IndexedThreads> => {
    opened ??= (await import("./indexed/index.ts")).openIndexedThreads(projectDir);
    return opened;
  };
  return {
    lookUp: async (wanted) => (await indexed()).lookUp(wanted),
    readWithin: async (id, within) => (await indexed()).readWithin(id, within),
    async create(thread: NewThread): Promise<Thread> {
      return createThread(folder, writer, thread, thread.startedAt ?? now());
    },
    async append(id: string, messages: NewMessage | NewMessage[]): Promise<void> {
      await writer.append(folder.get(id), renderMessages([messages].flat(), now()));
    },
    async end(id: string): Promise<void> {
      const file = folder.get(id);
      if (readOrThrow(file, readSummary).ended_at === null) await writer.append(file, renderEnd(now()));
    },
    async list(filter: ThreadFilter = {}): Promise<Thread[]> {
      return listThreads(folder, validateFilter(filter));
    },
    async resolve(prefix: string): Promise<string> {
      return folder.resolve(prefix);
    },
    async read(id: string, page: { offset?: number; limit?: number } = {}): Promise<ThreadPage> {
      const { offset = 0, limit = Number.POSITIVE_INFINITY } = page;
      validateCount("offset", offset);
      validateCount("limit", limit);
      const { thread, messages } = readOrThrow(folder.get(id), readThread);
      // A copy, so that keeping one message does not keep the whole file's text.
      return structuredClone({ thread, messages: messages.slice(offset, offset + limit), total: messages.length });
    },
    async activity({ onProblem }: Pick<ThreadFilter, "onProblem"> = {}): Promise<ThreadActivity[]> {
      lastSurvey = surveyFolder(folder);
      return readActivity(lastSurvey, cache, onProblem);
    },
    async search(pattern: string, search: SearchOptions = {}): Promise<SearchHit[]> {
      const { searchThreads } = await import("./search/search.ts");
      return searchThreads(folder, pattern, { ...validateFilter(search), limit: search.limit ?? DEFAULT_HITS });
    },
    async rank(query: string, rank: RankOptions = {}): Promise<SearchHit[]> {
      const { rankThreads } = await import("./rank/rank.ts");
      const limit = rank.limit ?? DEFAULT_HITS;
      return rankThreads({ folder, cache, embedder }, query, { ...validateFilter(rank), limit, now: now() });
    },
    async index(wanted: IndexOptions & { afterActivity?: boolean } = {}): Promise<number> {
      const survey = (wanted.afterActivity && lastSurvey) || surveyFolder(folder);
      return (await import("./rank/build.ts")).buildIndex({ folder, cache, embedder }, wanted, survey);
    },
    async rewrite(id: string, edit: (text: string) => string): Promise<void> {
      const file = folder.get(id);
      await writer.rewrite(file, edit);
      await eraseFromIndex(cache, file);
    },
    async revise(id: string, revision: ThreadRevision): Promise<void> {
      await reviseThread(folder.get(id), revision);
    },
    async delete(id: string): Promise<void> {
      const file = folder.get(id);
      const { thread, messages = [] } = readOrReport(file, undefined, readThread) ?? {};
      (await import("./import/deleted.ts")).recordDeletion(projectDir, id, thread?.source ?? null, messages);
      writer.delete(file);
      eraseActivity(cache);
      await eraseFromIndex(cache, file);
    },
  };
}

async function createThread(folder: ThreadFolder, writer: ThreadWriter, wanted: NewThread, at: Date): Promise<Thread> {
  const startedAt = renderInstant("startedAt", at);
  const id = wanted.id ?? (await import("uuid")).v7({ msecs: at.getTime() });
  validateNewId(id);
  if (wanted.id !== undefined && folder.isTaken(id)) throw alreadyExists(id);
  const thread: Thread = {
    id,
    type: wanted.type,
    title: wanted.title ?? "",
    task_id: wanted.taskId ?? null,
    source: wanted.source ?? null,
    ...(wanted.branch && { branch: wanted.branch }),
    started_at: startedAt,
    ended_at: null,
  };
  writer.create(folder.place(id, at), renderStart(thread));
  return thread;
}

function listThreads(folder: ThreadFolder, filter: ThreadFilter): Thread[] {
  const threads: Thread[] = [];
  for (const file of newestFirst(folder.list(filter.onProblem))) {
    if (threads.length === filter.limit) break;
    const thread = readOrReport(file, filter.onProblem, readSummary);
    if (thread && passesFilter(thread, filter)) threads.push(thread);
  }
  return threads.sort((a, b) => Date.parse(b.started_at) - Date.parse(a.started_at));
}

function validateFilter<T extends ThreadFilter>(filter: T): T {
  if (filter.limit !== undefined) validateCount("limit", filter.limit);
  if (![filter.since, filter.until].some((time) => Number.isNaN(time?.getTime()))) return filter;
  throw new ThreadError("invalid_time", "since or until is an invalid Date.", { hint: "Make it with parseTime." });
}

function validateCount(name: string, value: number): void {
  if (value >= 0 && Math.floor(value) === value) return;
  throw new ThreadError("invalid_input", `${name} is ${value}.`, { hint: "Give a whole number, 0 or more." });
}
