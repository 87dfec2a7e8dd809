import type { Index } from "../fulltext/database.ts";
import { categoryWeight } from "../rank/weights.ts";
import { passesMessageFilter } from "../search/fields.ts";
import type { RankOptions } from "../store.ts";
import { likenessOf, parsePassages, SPEAKERS, type Speaker, type VectorRow } from "./vectors.ts";

/** Rows are read for this many threads at a time, which bounds the memory of a search. */
const THREADS_PER_READ = 1000;

/** A message's passage that is nearest to the question. */
export interface Nearness {
  likeness: number;
  /** Its place among the message's passages. */
  passage: number;
}

export interface Query {
  model: string;
  vector: Float32Array;
}

/** By thread's number, the likeness of its nearest passage. `threads` is above the highest number. */
export function scoreMeaning(index: Index, query: Query, threads: number, options: RankOptions): Float32Array {
  const scores = new Float32Array(threads);
  const roles = SPEAKERS.filter((role) => passesMessageFilter({ role, kind: "message" }, options));
  for (let first = 0; first < threads && roles.length > 0; first += THREADS_PER_READ) {
    const rows = index.query<VectorRow & { thread: number; role: Speaker }>(
      "SELECT thread, role, keys, scales, bytes FROM vectors WHERE thread >= ? AND thread < ? AND model = ?",
      first,
      first + THREADS_PER_READ,
      query.model,
    );
    for (const row of rows) {
      const weight = roles.includes(row.role) ? categoryWeight({ role: row.role, kind: "message" }) : 0;
      for (const passage of parsePassages(row)) {
        scores[row.thread] = Math.max(scores[row.thread] ?? 0, weight * likenessOf(passage, query.vector));
      }
    }
  }
  return scores;
}

/** For each embedded message of a thread, by its key. */
export function measureThread(index: Index, query: Query, id: string): Map<number, Nearness> {
  const rows = index.query<VectorRow>(
    "SELECT keys, scales, bytes FROM threads JOIN vectors ON thread = number WHERE id = ? AND model = ?",
    id,
    query.model,
  );
  const nearest = new Map<number, Nearness>();
  for (const passages of rows.map(parsePassages)) {
    let place = 0;
    passages.forEach((passage, at): void => {
      place = passages[at - 1]?.key === passage.key ? place + 1 : 0;
      const likeness = likenessOf(passage, query.vector);
      if (likeness > (nearest.get(passage.key)?.likeness ?? -1)) nearest.set(passage.key, { likeness, passage: place });
    });
  }
  return nearest;
}
