import { isSpeech, rarity } from "../rank/weights.ts";
import type { LookUp, LookUpOptions } from "../store.ts";
import type { Index } from "./database.ts";
import { readPostings } from "./postings.ts";
import { CATEGORIES, FAILURES, MAX_STRENGTH } from "./schema.ts";
import { shortlist } from "./shortlist.ts";
import { termOf } from "./terms.ts";

/** A word is not common for being in every one of a handful of threads. */
const MIN_THREADS = 30;

/** Answers from the index alone: how rare each term is, and which threads hold the most of them. */
export function lookUp(index: Index, { terms, within, type, limit }: LookUpOptions): LookUp {
  const [{ last = 0 } = {}] = index.query<{ last: number }>("SELECT coalesce(max(number), 0) AS last FROM threads");
  const wanted =
    within === "speech" ? CATEGORIES.map(isSpeech) : Array.from({ length: FAILURES + 1 }, (_, at) => at === FAILURES);
  const total = Math.max(last, MIN_THREADS);
  const [scores, held, strengths] = [new Float32Array(last + 1), new Float32Array(last + 1), new Uint8Array(last + 1)];
  const rarities = terms.map(({ stems, weight }): number | null => {
    const holders: number[] = [];
    const visit = (thread: number, _: number, strength: number): void => {
      if (strengths[thread] === 0) holders.push(thread);
      if (strength > (strengths[thread] ?? 0)) strengths[thread] = strength;
    };
    for (const stem of new Set(stems)) readPostings(index, termOf(stem), wanted, visit);
    const rare = Math.min(1, rarity(holders.length, total) / rarity(1, total));
    // An error counts the same however often it came, and however many others its thread has.
    const byStrength = within === "speech" ? 1 / MAX_STRENGTH : 0;
    for (let at = 0; at < holders.length; at++) {
      const thread = holders[at] ?? 0;
      held[thread] = (held[thread] ?? 0) + weight * rare;
      scores[thread] = (scores[thread] ?? 0) + weight * rare * ((strengths[thread] ?? 0) * byStrength || 1);
      strengths[thread] = 0;
    }
    return holders.length > 0 ? rare : null;
  });
  const threads = shortlist(index, scores, { type, period: null, size: limit }).map((id) => {
    const [{ number = 0 } = {}] = index.query<{ number: number }>("SELECT number FROM threads WHERE id = ?", id);
    return { id, held: held[number] ?? 0 };
  });
  return { rarities, threads };
}
