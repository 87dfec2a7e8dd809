import { sum } from "@botholomew/base";
import type { Located } from "../fulltext/locate.ts";
import type { WordScores } from "../fulltext/shortlist.ts";
import type { RankOptions } from "../store.ts";
import { isSpeech } from "./weights.ts";

/** A thread of up to so many characters is read whole. */
const SHORT = 30_000;
/** A longer one is, if words that nobody said in it make up this share of the question's weight. */
const UNSPOKEN_SHARE = 0.25;
const WHOLE_CHARACTERS = 3_000_000;
/** Once the threads read so far have so many characters, one with less than this share of the best score is left out. */
const [ENOUGH_CHARACTERS, FAR_BEHIND] = [400_000, 0.3];

export type Extent = "all" | "speech" | "none";

/**
 * Returns a function to call with each shortlisted thread in turn, which says how much of it is worth reading. Parsing
 * tool output is what takes a search's time.
 */
export function planReading(
  { scores, unspoken, weights }: WordScores,
  { role = "user", kind = "message" }: RankOptions,
): (thread: Located | undefined, isNearInMeaning: boolean) => Extent {
  let [best, met, whole] = [0, 0, 0];
  return (thread, isNearInMeaning): Extent => {
    const { number = 0, characters = 0 } = thread ?? {};
    best = Math.max(best, scores[number] ?? 0);
    const isFarBehind = (scores[number] ?? 0) < FAR_BEHIND * best;
    if (isFarBehind && met > ENOUGH_CHARACTERS && !isNearInMeaning) return "none";
    met += characters;
    if (characters <= SHORT || !isSpeech({ role, kind })) return "all";
    if ((unspoken[number] ?? 0) < UNSPOKEN_SHARE * sum(weights) || whole > WHOLE_CHARACTERS) return "speech";
    whole += characters;
    return "all";
  };
}
