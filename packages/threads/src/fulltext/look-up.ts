import { isSpeech, rarity } from "../rank/weights.ts";
import type { LookUp, LookUpOptions } from "../store.ts";
import type { Index } from "./database.ts";
import { GROUP_SIZE, groupOf, readPostings } from "./postings.ts";
import { CATEGORIES, FAILURES, MAX_STRENGTH } from "./schema.ts";
import { shortlist } from "./shortlist.ts";
import { termOf } from "./terms.ts";

/** A word is not common for being in every one of a handful of threads. */
const MIN_THREADS = 30;
/**
 * A word that is in this share of the newest threads is not looked for in the rest, which are presumed to hold it. It
 * would take the longest to read, and tell the least.
 */
const [SAMPLED_GROUPS, COMMON] = [8, 0.04];

/** Answers from the index alone: how rare each term is, and which threads hold the most of them. */
export function lookUp(index: Index, { terms, within, type, limit }: LookUpOptions): LookUp {
  const [{ last = 0 } = {}] = index.query<{ last: number }>("SELECT coalesce(max(number), 0) AS last FROM threads");
  const wanted =
    within === "speech" ? CATEGORIES.map(isSpeech) : Array.from({ length: FAILURES + 1 }, (_, at) => at === FAILURES);
  const total = Math.max(last, MIN_THREADS);
  const [scores, held, strengths] = [new Float32Array(last + 1), new Float32Array(last + 1), new Uint8Array(last + 1)];
  const newest = Math.max(0, groupOf(last) - SAMPLED_GROUPS);
  const older = newest * GROUP_SIZE;
  let presumed = 0;
  const rarities = terms.map(({ stems, weight }): number | null => {
    const holders: number[] = [];
    const visit = (thread: number, _: number, strength: number): void => {
      if (strengths[thread] === 0) holders.push(thread);
      if (strength > (strengths[thread] ?? 0)) strengths[thread] = strength;
    };
    const read = (groups: [number, number]): void => {
      for (const stem of new Set(stems)) readPostings(index, termOf(stem), wanted, visit, groups);
    };
    read([newest, groupOf(last) + 1]);
    const isCommon = older > 0 && holders.length > COMMON * (last - older);
    if (older > 0 && !isCommon) read([0, newest]);
    const count = isCommon ? Math.min(total, (holders.length * last) / (last - older)) : holders.length;
    const rare = Math.min(1, rarity(count, total) / rarity(1, total));
    if (isCommon) presumed += weight * rare;
    const worth = weight * rare * (isCommon ? COMMON : 1);
    for (const thread of holders) {
      // An error counts the same however often it came, and however many others its thread has.
      const strength = within === "speech" ? (strengths[thread] ?? 0) / MAX_STRENGTH : 1;
      held[thread] = (held[thread] ?? 0) + weight * rare;
      scores[thread] = (scores[thread] ?? 0) + worth * strength;
      strengths[thread] = 0;
    }
    return holders.length > 0 ? rare : null;
  });
  const threads = (limit > 0 ? shortlist(index, scores, { type, period: null, size: limit }) : []).map((id) => {
    const [{ number = 0 } = {}] = index.query<{ number: number }>("SELECT number FROM threads WHERE id = ?", id);
    return { id, held: (held[number] ?? 0) + (number < older ? presumed : 0) };
  });
  return { rarities, threads };
}
