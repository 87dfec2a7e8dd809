import { parseQuery } from "@botholomew/base";
import { readOrReport } from "../files/problems.ts";
import { readThread } from "../files/read.ts";
import { readSpeech } from "../files/speech.ts";
import type { ThreadFile } from "../files/thread-file.ts";
import type { ParsedThread } from "../format/parse.ts";
import { withIndex } from "../fulltext/database.ts";
import { locateThread } from "../fulltext/locate.ts";
import { scoreWords, shortlist } from "../fulltext/shortlist.ts";
import { updateIndex } from "../fulltext/update.ts";
import type { Nearness } from "../meaning/nearest.ts";
import { findPassages } from "../meaning/passages.ts";
import { passesMessageFilter, textsOf } from "../search/fields.ts";
import { hitOf, LEAD_IN } from "../search/snippet.ts";
import type { RankOptions, SearchHit, ThreadProblem } from "../store.ts";
import { createAnalyser, type Match } from "./analyse.ts";
import { isAnswered } from "./answered.ts";
import type { Archive } from "./build.ts";
import { findSpans } from "./highlight.ts";
import { parsePeriod } from "./period.ts";
import { listTerms } from "./question.ts";
import { planReading } from "./reading.ts";
import { orderMatches } from "./score.ts";

const MIN_SHORTLIST = 30;

/** The index picks the likeliest threads; their messages are then read from the files, and scored there. */
export async function rankThreads(
  { folder, cache, embedder }: Archive,
  question: string,
  options: RankOptions & { limit: number; now: Date },
): Promise<SearchHit[]> {
  const query = parseQuery(question);
  const terms = listTerms(query);
  const period = parsePeriod(question, options.now);
  if (terms.length === 0 || !folder.holdsMoreThan(0)) return [];

  const problems = new Map<string, ThreadProblem>();
  const onProblem = (problem: ThreadProblem): void => void problems.set(problem.file, problem);
  const wanted = { ...options, onProblem, period, size: Math.max(MIN_SHORTLIST, options.limit) };
  const { threads, ...measures } = await withIndex(cache, async (index) => {
    updateIndex(index, folder, wanted);
    const words = scoreWords(index, terms, options);
    const byWords = shortlist(index, words.scores, wanted);
    let found = new Map(byWords.map((id) => [id, new Map<number, Nearness>()]));
    if (embedder) {
      const { searchByMeaning } = await import("../meaning/search.ts");
      found = await searchByMeaning(
        { index, folder, embedder, byWords, threads: words.scores.length },
        question,
        wanted,
      );
    }
    return { ...words, threads: [...found].map(([id, near]) => ({ id, near, known: locateThread(index, id) })) };
  });

  const analyse = createAnalyser(terms);
  const { weights, characters } = measures;
  const extentOf = planReading(measures, options);
  const candidates = threads.flatMap(({ id, near, known }) => {
    const extent = extentOf(known, near.size > 0);
    if (extent === "none") return [];
    const read = (file: ThreadFile): ParsedThread => (extent === "all" ? readThread(file) : readSpeech(file, known));
    const file = folder.find(id);
    const messages = (file && readOrReport(file, onProblem, read)?.messages) ?? [];
    return analyse(
      messages.filter((message) => passesMessageFilter(message, options)),
      near,
    );
  });
  for (const problem of problems.values()) options.onProblem?.(problem);
  const asked = { terms, weights, characters, isSentence: query.isSentence, hasPeriod: period !== null };
  if (!isAnswered(candidates, asked)) return [];

  const stemWeights = new Map(terms.flatMap(({ stems }, term) => stems.map((each) => [each, weights[term] ?? 0])));
  const hits: SearchHit[] = [];
  for (const match of orderMatches(candidates, weights, period)) {
    if (hits.length >= options.limit) break;
    const text = textsOf(match.message)
      .map((field) => options.transform?.(field) ?? field)
      .join("\n");
    const hit = showMatch(match, text, findSpans(text, stemWeights));
    if (hit) hits.push(hit);
  }
  return hits;
}

/** A match with none of the words shows the passage that is near in meaning. One whose words are hidden is no hit. */
function showMatch({ message, near }: Match, text: string, spans: [number, number][]): SearchHit | null {
  if (spans.length > 0) return hitOf(message, text, spans);
  if (!near) return null;
  const [start = 0] = findPassages(text)[near.passage] ?? [];
  return hitOf(message, text, [[start + LEAD_IN, start + LEAD_IN]]);
}
