import { sum } from "@botholomew/base";
import type { Candidate, Match } from "./analyse.ts";
import { namesTime } from "./period.ts";
import type { Term } from "./question.ts";
import { isSpeech } from "./weights.ts";

/** The more text there is, the nearer its best accident comes to a question. So each bar has a value for either size. */
const [SMALL_ARCHIVE, LARGE_ARCHIVE] = [60_000, 2_000_000];
const WORDS_BAR = [0.27, 0.5] as const;
const MEANING_BAR = [0.4, 0.47] as const;
const BOTH_BAR = [0.42, 0.58] as const;
/** In `BOTH_BAR`, what all of the words are worth beside likeness. */
const WORDS_WORTH = 0.5;
/** So many of the words that meaning is not asked. */
const NEARLY_ALL_WORDS = 0.75;

/** Words count as said together within this many. */
const WINDOW = 50;
/** Long output holds more words by accident. */
const TOOL_SHARE = 0.7;
/** No passage holds most of a long question, so a share counts for more in one with more terms than this. */
const USUAL_TERMS = 3;

export interface Asked {
  terms: Term[];
  weights: number[];
  isSentence: boolean;
  hasPeriod: boolean;
  /** The size of the archive. */
  characters: number;
}

/** Whether any thread comes close enough to the question for the ranking to be worth showing. */
export function isAnswered(candidates: Candidate[], asked: Asked): boolean {
  const { terms, isSentence, characters } = asked;
  // A message does not say when it was written.
  const isDate = terms.map(({ word }) => asked.hasPeriod && namesTime(word));
  const unlessDate = (weight: number, term: number): number => (isDate[term] && isDate.includes(false) ? 0 : weight);
  const weights = asked.weights.map(unlessDate);
  const size = Math.log(characters / SMALL_ARCHIVE) / Math.log(LARGE_ARCHIVE / SMALL_ARCHIVE);
  const bar = ([low, high]: readonly [number, number]): number => low + (high - low) * Math.min(1, Math.max(0, size));
  const scale = Math.sqrt(sum(terms.map(({ weight }, term) => unlessDate(weight, term))) / USUAL_TERMS) / sum(weights);
  const nearlyAll = NEARLY_ALL_WORDS * Math.min(1, sum(weights) * scale);

  return candidates.some(({ matches, likeness }) => {
    const words = scale * matches.reduce((most, match) => Math.max(most, weighWindow(match, weights)), 0);
    if (words > 0 && (!isSentence || words >= nearlyAll)) return true;
    if (likeness === undefined) return words >= bar(WORDS_BAR);
    return likeness >= bar(MEANING_BAR) || likeness + WORDS_WORTH * words >= bar(BOTH_BAR);
  });
}

/** The most weight of different terms that stand together in the message. */
function weighWindow({ message, positions }: Match, weights: number[]): number {
  const finds = positions.flatMap((places, term) => places.map((place) => ({ place, term })));
  const latest = weights.map(() => Number.NEGATIVE_INFINITY);
  let most = 0;
  for (const { place, term } of finds.sort((a, b) => a.place - b.place)) {
    latest[term] = place;
    most = Math.max(most, sum(weights.filter((_, each) => place - (latest[each] ?? 0) < WINDOW)));
  }
  // Whatever holds every term answers, whoever wrote it.
  return isSpeech(message) || most === sum(weights) ? most : most * TOOL_SHARE;
}
