import type { Embedder } from "@botholomew/base";
import type { ThreadFolder } from "../files/folder.ts";
import type { Index } from "../fulltext/database.ts";
import { type ShortlistOptions, shortlist } from "../fulltext/shortlist.ts";
import { redact } from "../redact/index.ts";
import { embedPending, embedTexts } from "./embed.ts";
import { measureThread, type Nearness, scoreMeaning } from "./nearest.ts";
import { countThreads, listPending } from "./pending.ts";

const DEFAULT_WAIT_MS = 20_000;
/** With more to do than the wait allows, a search spends only this long: its user will be searching again. */
const BRIEF_WAIT_MS = 2000;

export interface MeaningSearch {
  index: Index;
  folder: ThreadFolder;
  embedder: Embedder;
  /** The threads that words put forward, and a bound above every thread's number. */
  byWords: string[];
  threads: number;
}

/** The threads that words or meaning put forward, each with how near its messages are to the question. */
export async function searchByMeaning(
  { index, folder, embedder, byWords, threads }: MeaningSearch,
  question: string,
  options: ShortlistOptions,
): Promise<Map<string, Map<number, Nearness>>> {
  const { waitMs = DEFAULT_WAIT_MS, signal, onProgress, onPartial } = options;
  const [vector = new Float32Array()] = await embedTexts(embedder, [redact(question)], signal);
  const pending = listPending(index, embedder.id, byWords);
  const start = performance.now();
  const goOn = (done: number): boolean => {
    const spent = performance.now() - start;
    // What people said comes first, and is worth waiting for even if the rest is not.
    const turn = pending.findLastIndex(({ role }) => role === pending[done]?.role) + 1;
    return spent < waitMs && (spent < BRIEF_WAIT_MS || (spent * turn) / (done + 1) < 2 * waitMs);
  };
  const left = await embedPending(pending, { index, folder, embedder, signal, onProgress, goOn });
  if (left.length > 0) onPartial?.(countThreads(left));

  const query = { model: embedder.id, vector };
  const byMeaning = shortlist(index, scoreMeaning(index, query, threads, options), options);
  return new Map([...new Set([...byWords, ...byMeaning])].map((id) => [id, measureThread(index, query, id)]));
}
