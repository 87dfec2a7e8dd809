import { sum } from "@botholomew/base";
import type { Message } from "../thread.ts";
import type { Candidate, Match } from "./analyse.ts";
import { scoreLikeness } from "./feedback.ts";
import type { Period } from "./period.ts";
import { categoryWeight, PERIOD_BOOST, saturate } from "./weights.ts";

const MESSAGE_SHARE = 0.7;
const PROXIMITY_SHARE = 0.5;
const PROXIMITY_WORDS = 8;
const FEEDBACK_SHARE = 0.4;
/** What likeness counts for, where the best match by words counts 1, and how much of it unrelated texts have. */
const [MEANING_SHARE, UNRELATED] = [2, 0.2];
/** Each further hit from one thread counts for less, so that a long thread cannot fill the page. */
const REPEAT_DECAY = 0.7;

interface Scored {
  match: Match;
  score: number;
}

/** The matching messages, best first. `weights` says how much each of the question's terms matters. */
export function orderMatches(candidates: Candidate[], weights: number[], period: Period | null): Match[] {
  const total = (measure: (candidate: Candidate) => number): number => sum(candidates.map(measure));
  const meanMessage = total(({ length }) => length) / total(({ messageCount }) => messageCount);
  const meanThread = total(({ weightedLength }) => weightedLength) / candidates.length;

  const standing = (message: Message): number => categoryWeight(message) * periodWeight(message, period);

  const threads = candidates.map((candidate) => {
    const context = scoreThread(candidate, weights, meanThread);
    const messages = candidate.matches.map((match) => ({
      match,
      score: standing(match.message) * (context + MESSAGE_SHARE * scoreMessage(match, weights, meanMessage)),
    }));
    return { candidate, messages, score: highest(messages.map(({ score }) => score)) };
  });

  const topScore = highest(threads.map(({ score }) => score));
  const feedback = scoreLikeness(threads, meanThread).map((likeness) => FEEDBACK_SHARE * topScore * likeness);
  return threads
    .flatMap(({ candidate, messages }, thread) =>
      messages
        .map(({ match, score }) => {
          const byWords = (score + categoryWeight(match.message) * (feedback[thread] ?? 0)) / (topScore || 1);
          return { match, score: byWords + standing(match.message) * scoreMeaning(match, candidate) };
        })
        .sort(bestFirst)
        .map(({ match, score }, place) => ({ match, score: score * REPEAT_DECAY ** place })),
    )
    .sort(bestFirst)
    .map(({ match }) => match);
}

/** Half for the message and half for its thread, as with words. */
function scoreMeaning({ likeness }: Match, thread: Candidate): number {
  return MEANING_SHARE * Math.max(0, ((likeness ?? 0) + (thread.likeness ?? 0)) / 2 - UNRELATED);
}

function highest(values: number[]): number {
  return values.reduce((top, value) => Math.max(top, value), 0);
}

function scoreThread({ matches, weightedLength }: Candidate, weights: number[], meanLength: number): number {
  const count = (term: number): number =>
    sum(matches.map(({ message, positions }) => categoryWeight(message) * (positions[term]?.length ?? 0)));
  return sum(weights.map((weight, term) => weight * saturate(count(term), weightedLength / meanLength)));
}

/** BM25, and a bonus wherever neighbours in the question stand close together. */
function scoreMessage({ positions, length }: Match, weights: number[], meanLength: number): number {
  return sum(
    weights.map((weight, term) => {
      const [here = [], next = []] = positions.slice(term, term + 2);
      const gap = smallestGap(here, next);
      const closeness = gap <= PROXIMITY_WORDS ? Math.min(weight, weights[term + 1] ?? 0) / gap : 0;
      return weight * saturate(here.length, length / meanLength) + PROXIMITY_SHARE * closeness;
    }),
  );
}

function smallestGap(left: number[], right: number[]): number {
  let gap = Number.POSITIVE_INFINITY;
  for (let l = 0, r = 0; l < left.length && r < right.length; ) {
    const difference = (left[l] ?? 0) - (right[r] ?? 0);
    gap = Math.min(gap, Math.abs(difference));
    if (difference < 0) l++;
    else r++;
  }
  return gap;
}

function periodWeight({ created_at }: Message, period: Period | null): number {
  return period && period.from <= created_at && created_at <= period.to ? PERIOD_BOOST : 1;
}

/** Of two that tie, the newer. */
function bestFirst(a: Scored, b: Scored): number {
  return b.score - a.score || Date.parse(b.match.message.created_at) - Date.parse(a.match.message.created_at);
}
