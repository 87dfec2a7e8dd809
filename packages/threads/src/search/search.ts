import type { ThreadFolder } from "../files/folder.ts";
import { newestFirst, passesFilter } from "../files/order.ts";
import { readOrReport } from "../files/problems.ts";
import { readSummary, readThread } from "../files/read.ts";
import type { SearchHit, SearchOptions } from "../store.ts";
import { Matcher } from "./matcher.ts";
import { createPrefilter, type Prefilter } from "./prefilter.ts";

/** Up to this many threads are all parsed, which is quick and names every damaged one. */
const SMALL_ARCHIVE = 100;
/** In a larger archive, the prefilter is waited for once this many threads have had no hit. A common word never needs it. */
const MISSES_BEFORE_PREFILTER = 4;

export async function searchThreads(
  folder: ThreadFolder,
  pattern: string,
  options: SearchOptions & { limit: number },
): Promise<SearchHit[]> {
  const matcher = new Matcher(pattern, options);
  const finished = new AbortController();
  // ripgrep works while the files are listed, and is stopped if it proves needless.
  const prefilter = folder.holdsMoreThan(SMALL_ARCHIVE) ? createPrefilter(folder.root, matcher, finished.signal) : null;
  try {
    return await searchFiles(folder, matcher, prefilter, options);
  } finally {
    finished.abort();
  }
}

async function searchFiles(
  folder: ThreadFolder,
  matcher: Matcher,
  prefilter: Promise<Prefilter> | null,
  options: SearchOptions & { limit: number },
): Promise<SearchHit[]> {
  const { limit, onProblem } = options;
  const files = newestFirst(folder.list(onProblem));
  const filtered = Boolean(options.type || options.since || options.until);
  const hits: SearchHit[] = [];
  let mayMatch: Prefilter | undefined;
  let misses = 0;
  for (const file of files) {
    if (hits.length >= limit) break;
    if (misses === MISSES_BEFORE_PREFILTER && prefilter) mayMatch ??= await prefilter;
    if (mayMatch && !mayMatch(file)) continue;
    const summary = filtered ? readOrReport(file, onProblem, readSummary) : null;
    const wanted = !filtered || (summary !== null && passesFilter(summary, options));
    const parsed = wanted ? readOrReport(file, onProblem, readThread) : null;
    const found = parsed ? matcher.match(parsed.messages, limit - hits.length) : [];
    for (const hit of found) hits.push(hit);
    if (found.length === 0) misses++;
  }
  return hits;
}
