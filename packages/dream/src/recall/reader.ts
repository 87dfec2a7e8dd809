import path from "node:path";
import { isAuditThread, type SearchHit, type SearchOptions, type Thread, type ThreadPage } from "@botholomew/threads";
import type { ThreadReader } from "../core/engine.ts";
import { byThread, includes, type MessageSet, type Ranges } from "../core/ranges.ts";
import { type InstructionFile, readInstructionFiles } from "../guards/instruction-files.ts";
import type { ProjectReader } from "../project/open.ts";
import { readText } from "../project/read-text.ts";
import { listForgotten } from "../project/records.ts";
import { withoutDreams } from "./hidden.ts";
import { cleanMessage, cleanText, cleanThread } from "./visible.ts";

const DEFAULT_HITS = 20;

/** Wraps threads so that neither a secret nor a dream's own output can be read through them. */
export function threadReader(threads: ThreadReader): ThreadReader {
  return visibleThreads(threads, async () => []);
}

/** The same, and without the messages that a forgotten fact came from. */
export function projectThreads(project: ProjectReader, threads: ThreadReader = project.threads): ThreadReader {
  return visibleThreads(threads, () => listForgotten(project.knowledge));
}

export async function readMemoryFile({ dir }: ProjectReader): Promise<string> {
  return cleanText((await readText(path.join(dir, "MEMORY.md")).catch(() => null)) ?? "");
}

export async function readInstructions({ dir }: ProjectReader): Promise<InstructionFile[]> {
  return (await readInstructionFiles(dir)).map(({ file, text }) => ({ file, text: cleanText(text) }));
}

function visibleThreads(threads: ThreadReader, listHidden: () => Promise<MessageSet>): ThreadReader {
  /** A title is often the first message over again. */
  const titled = (thread: Thread, hidden: Map<string, Ranges>): Thread =>
    cleanThread(hidden.has(thread.id) ? { ...thread, title: "" } : thread);
  const readVisible = async (id: string): Promise<ThreadPage> => {
    const [page, hidden] = [await threads.read(id), byThread(await listHidden())];
    const messages = withoutDreams(page).filter(({ sequence }) => !includes(hidden.get(id) ?? [], sequence));
    return { thread: titled(page.thread, hidden), messages, total: page.total };
  };
  const visibleHits = (
    find: (options: SearchOptions) => Promise<SearchHit[]>,
    options: SearchOptions,
  ): Promise<SearchHit[]> =>
    fill(
      options.limit ?? DEFAULT_HITS,
      (limit) => find({ ...options, limit, transform: cleanText }),
      (hits) => keepVisible(hits, readVisible),
    );
  return {
    resolve: (prefix) => threads.resolve(prefix),
    async list(filter = {}) {
      const hidden = byThread(await listHidden());
      return fill(
        filter.limit ?? Number.POSITIVE_INFINITY,
        (limit) => threads.list({ ...filter, limit: Number.isFinite(limit) ? limit : undefined }),
        async (found) => found.filter((thread) => !isAuditThread(thread)).map((thread) => titled(thread, hidden)),
      );
    },
    async read(id, { offset = 0, limit = Number.POSITIVE_INFINITY } = {}) {
      const page = await readVisible(id);
      const messages = page.messages
        .filter(({ sequence }) => sequence > offset)
        .slice(0, limit)
        .map((message) => cleanMessage(page.thread, message));
      return { ...page, messages };
    },
    search: (pattern, options = {}) => visibleHits((asked) => threads.search(pattern, asked), options),
    rank: (query, options = {}) => visibleHits((asked) => threads.rank(query, asked), options),
  };
}

/** Asks for more until `wanted` results are left after `keep`, or there are no more. */
async function fill<T>(
  wanted: number,
  find: (limit: number) => Promise<T[]>,
  keep: (found: T[]) => Promise<T[]>,
): Promise<T[]> {
  for (let limit = wanted; ; limit *= 4) {
    const found = await find(limit);
    const kept = await keep(found);
    if (kept.length >= wanted || found.length < limit) return kept.slice(0, wanted);
  }
}

async function keepVisible(hits: SearchHit[], read: (id: string) => Promise<ThreadPage>): Promise<SearchHit[]> {
  const visible = new Map<string, Set<number>>();
  for (const id of new Set(hits.map((hit) => hit.thread_id))) {
    visible.set(id, new Set((await read(id)).messages.map((message) => message.sequence)));
  }
  return hits.filter((hit) => visible.get(hit.thread_id)?.has(hit.sequence));
}
