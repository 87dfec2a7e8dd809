import type { CacheFolder } from "../cache/folder.ts";
import type { ThreadFolder } from "../files/folder.ts";
import { readOrReport } from "../files/problems.ts";
import { readThread } from "../files/read.ts";
import type { ThreadFile } from "../files/thread-file.ts";
import { withIndex } from "../fulltext/database.ts";
import { type Shortlist, shortlistThreads } from "../fulltext/shortlist.ts";
import { updateIndex } from "../fulltext/update.ts";
import { passesMessageFilter, textsOf } from "../search/fields.ts";
import { hitOf } from "../search/snippet.ts";
import type { RankOptions, SearchHit, ThreadProblem } from "../store.ts";
import type { Message } from "../thread.ts";
import { createAnalyser } from "./analyse.ts";
import { findSpans } from "./highlight.ts";
import { parsePeriod } from "./period.ts";
import { parseQuestion } from "./question.ts";
import { orderMessages } from "./score.ts";
import { createStemmer } from "./words.ts";

const MIN_SHORTLIST = 30;

/** The index picks the likeliest threads; their messages are then read from the files, and scored there. */
export function rankThreads(
  folder: ThreadFolder,
  cache: CacheFolder,
  question: string,
  options: RankOptions & { limit: number; now: Date },
): SearchHit[] {
  const stem = createStemmer();
  const terms = parseQuestion(question, stem);

  const period = parsePeriod(question, options.now);
  const files = folder.list(options.onProblem);
  if (terms.length === 0 || files.length === 0) return [];

  const problems = new Map<string, ThreadProblem>();
  const onProblem = (problem: ThreadProblem): void => void problems.set(problem.file, problem);
  const { ids, weights } = withIndex(cache, (index): Shortlist => {
    updateIndex(index, files, { onProblem, onIndex: options.onIndex });
    return shortlistThreads(index, terms, { ...options, period, size: Math.max(MIN_SHORTLIST, options.limit) });
  });

  const analyse = createAnalyser(terms, stem);
  const readMessages = (file: ThreadFile | null): Message[] =>
    (file && readOrReport(file, onProblem, readThread)?.messages) ?? [];
  const candidates = ids.map((id) =>
    analyse(readMessages(folder.find(id)).filter((message) => passesMessageFilter(message, options))),
  );
  for (const problem of problems.values()) options.onProblem?.(problem);

  const stemWeights = new Map(terms.flatMap(({ stems }, term) => stems.map((each) => [each, weights[term] ?? 0])));
  const hits: SearchHit[] = [];
  for (const message of orderMessages(candidates, weights, period)) {
    if (hits.length >= options.limit) break;
    const texts = textsOf(message).map((text) => options.transform?.(text) ?? text);
    const text = texts.join("\n");
    const spans = findSpans(text, stemWeights, stem);
    if (spans.length > 0) hits.push(hitOf(message, text, spans));
  }
  return hits;
}
