import type { Period } from "../rank/period.ts";
import type { Term } from "../rank/question.ts";
import { categoryWeight, isSpeech, PERIOD_BOOST, rarity } from "../rank/weights.ts";
import { passesMessageFilter } from "../search/fields.ts";
import type { RankOptions } from "../store.ts";
import type { Index } from "./database.ts";
import { readPostings } from "./postings.ts";
import { CATEGORIES } from "./schema.ts";
import { termOf } from "./terms.ts";

/** A word is not common for being in every one of a handful of threads. */
const MIN_PARTS = 40;

export type ShortlistOptions = RankOptions & { period: Period | null; size: number };

export interface WordScores {
  /** By thread's number. */
  scores: Float32Array;
  /** By thread's number: the summed weights of the terms that only its tool calls, output and thinking hold. */
  unspoken: Float32Array;
  /** How much each term matters: its rarity in the whole archive, times its own weight. */
  weights: number[];
  /** The size of the archive. */
  characters: number;
}

/** BM25 for every thread, with each word counted in the category where it weighs most. */
export function scoreWords(index: Index, terms: Term[], options: RankOptions): WordScores {
  const [archive] = index.query<{ last: number; parts: number; characters: number }>(
    "SELECT coalesce(max(number), 0) AS last, total(parts) AS parts, total(characters) AS characters FROM threads",
  );
  const scores = new Float32Array((archive?.last ?? 0) + 1);
  const unspoken = new Float32Array(scores.length);
  const categories = CATEGORIES.map((category) =>
    passesMessageFilter(category, options) ? categoryWeight(category) : 0,
  );
  const [every, speech] = [CATEGORIES.map(() => true), CATEGORIES.map(isSpeech)];
  const weights = terms.map(({ stems, weight }): number => {
    const [strengths, spoken] = [new Float32Array(scores.length), new Uint8Array(scores.length)];
    let holders = 0;
    for (const stem of new Set(stems)) {
      readPostings(index, termOf(stem), every, (thread, category, strength): void => {
        strengths[thread] = Math.max(strengths[thread] ?? 0, strength * (categories[category] ?? 0));
        if (speech[category] && categories[category]) spoken[thread] = 1;
        holders++;
      });
    }
    const worth = weight * rarity(holders, Math.max(holders, archive?.parts ?? 0, MIN_PARTS));
    for (let thread = 0; thread < scores.length; thread++) {
      if (!strengths[thread]) continue;
      scores[thread] = (scores[thread] ?? 0) + worth * (strengths[thread] ?? 0);
      if (!spoken[thread]) unspoken[thread] = (unspoken[thread] ?? 0) + worth;
    }
    return worth;
  });
  return { scores, unspoken, weights, characters: archive?.characters ?? 0 };
}

/** The ids of the threads that pass the filters and score above 0, best first. Of two that tie, the newer. */
export function shortlist(index: Index, scores: Float32Array, options: ShortlistOptions): string[] {
  const { type, since, until, period, includeDreams, size } = options;
  const descending = scores
    .filter((score) => score > 0)
    .sort()
    .reverse();
  // Only the best are looked up, and more of them only if the filters leave too few.
  for (let tried = size; ; tried *= 8) {
    const bar = descending[tried] ?? 0;
    const floor = period ? bar / PERIOD_BOOST : bar;
    const scored: string[] = [];
    scores.forEach((score, thread): void => {
      if (score > 0 && score >= floor) scored.push(`"${thread}":${score}`);
    });
    const rows = index.query<{ id: string }>(
      `WITH scored AS (
         SELECT threads.id, started_ms, value * iif(last_ms >= ? AND started_ms <= ?, ${PERIOD_BOOST}, 1) AS score
         FROM json_each(?) CROSS JOIN threads ON number = CAST(key AS INTEGER)
         WHERE threads.type = coalesce(?, threads.type) AND is_dream <= ? AND started_ms BETWEEN ? AND ?
       ) SELECT id FROM scored WHERE score >= ? ORDER BY score DESC, started_ms DESC, id LIMIT ?`,
      period ? Date.parse(period.from) : null,
      period ? Date.parse(period.to) : null,
      `{${scored.join()}}`,
      type ?? null,
      Number(includeDreams ?? false),
      since?.getTime() ?? Number.MIN_SAFE_INTEGER,
      until?.getTime() ?? Number.MAX_SAFE_INTEGER,
      bar * (1 - 1e-6),
      Math.min(size, 2 ** 31 - 1),
    );
    if (rows.length >= size || bar === 0) return rows.map(({ id }) => id);
  }
}
