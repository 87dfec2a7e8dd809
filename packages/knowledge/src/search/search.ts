import type { Embedder } from "@botholomew/base";
import { type Database, type EntryId, type Filter, inTransaction, type Turn } from "../database/database.ts";
import { entryFilter, parseLimit, readEntry } from "../entries/read.ts";
import type { Entry } from "../entry.ts";
import type { SearchOptions } from "../store.ts";
import { parseQuestion, queryWords } from "./question.ts";
import { type Candidate, chooseAnswers } from "./relevance.ts";
import { embedEntries, embedTexts } from "./vectors.ts";
import { HAS_FOREIGN_STEMS } from "./words.ts";

const DEFAULT_LIMIT = 10;
const DEFAULT_WAIT_MS = 10_000;
/** How many entries words and meaning each put forward, at the least. */
const MIN_CANDIDATES = 50;

export interface Searcher {
  turn: Turn;
  project: string;
  embedder?: Embedder;
}

interface Meaning {
  model: string;
  vector: Float32Array;
}

export async function searchEntries(searcher: Searcher, query: string, options: SearchOptions): Promise<Entry[]> {
  const limit = parseLimit(options.limit ?? DEFAULT_LIMIT);
  const filter = entryFilter(searcher.project, { ...options, includeRetired: false });
  if (queryWords(query, false).length === 0) return [];
  const read = <T>(work: (database: Database) => Promise<T>): Promise<T> =>
    searcher.turn((database) => inTransaction(database, "read", () => work(database)));
  const hasForeignStems = (await read((database) => database.rank([HAS_FOREIGN_STEMS], filter, 1))).length > 0;

  if (options.anyWord) {
    const words = queryWords(query, hasForeignStems);
    const found = await read(async (database) => readAll(database, await database.rank(words, filter, limit), []));
    return found.map(({ entry }): Entry => entry);
  }
  const question = parseQuestion(query, hasForeignStems);
  const words = question.terms.flatMap(({ forms }): string[] => forms);
  const meaning = searcher.embedder ? await prepareMeaning(searcher, searcher.embedder, query, filter, options) : null;
  const size = Math.max(limit, MIN_CANDIDATES);
  const candidates = await read(async (database): Promise<Candidate[]> => {
    const byWords = await database.rank(words, filter, size);
    if (!meaning) return readAll(database, byWords, []);
    const { model, vector } = meaning;
    const nearest = await database.nearest(model, vector, filter, size);
    const among = { sql: `id IN (${byWords.map(({ id }): number => id).join(", ") || "NULL"})`, parameters: [] };
    const measured = [...nearest, ...(await database.nearest(model, vector, among, size))];
    return readAll(database, [...byWords, ...nearest], measured);
  });
  return chooseAnswers(question, candidates).slice(0, limit);
}

/** Null with nothing to compare the query with: the model is then never loaded. */
async function prepareMeaning(
  { turn }: Searcher,
  embedder: Embedder,
  query: string,
  filter: Filter,
  options: SearchOptions,
): Promise<Meaning | null> {
  const any = await turn((database) =>
    database.query(`SELECT 1 FROM entries WHERE ${filter.sql} LIMIT 1`, filter.parameters),
  );
  const [vector] = any.length > 0 ? await embedTexts(embedder, [query], options.signal) : [];
  if (!vector) return null;
  const waiting = await embedEntries(turn, embedder, filter, { ...options, waitMs: options.waitMs ?? DEFAULT_WAIT_MS });
  if (waiting > 0) options.onPartial?.(waiting);
  return { model: embedder.id, vector };
}

async function readAll(
  database: Database,
  keys: EntryId[],
  measured: (EntryId & { likeness: number })[],
): Promise<Candidate[]> {
  const likeness = new Map(measured.map((row): [number, number] => [row.id, row.likeness]));
  const candidates = new Map<number, Candidate>();
  for (const key of keys) {
    const entry = candidates.has(key.id) ? null : await readEntry(database, key);
    if (entry) candidates.set(key.id, { entry, likeness: likeness.get(key.id) });
  }
  return [...candidates.values()];
}
