import { stem as stemOf } from "@botholomew/base";
import type { Candidate } from "./analyse.ts";
import { FRAMING_WORDS } from "./english.ts";
import { rarity, saturate } from "./weights.ts";

const LEADERS = 2;
const BORROWED_WORDS = 15;
const MIN_WORD_LENGTH = 3;

interface ScoredThread {
  candidate: Candidate;
  score: number;
}

/**
 * Query expansion by relevance feedback: the best threads lend their most telling words, and each thread scores from 0
 * to 1 by how much it uses them. That lifts a thread on the same subject that shares few words with the question.
 */
export function scoreLikeness(threads: ScoredThread[], meanLength: number): number[] {
  const strength = ({ spoken, weightedLength }: Candidate, stem: string): number =>
    saturate(spoken.get(stem) ?? 0, weightedLength / meanLength);
  const borrowed = borrowWords(threads, strength);
  const scores = threads.map(({ candidate }) =>
    borrowed.reduce((total, [stem, weight]) => total + weight * strength(candidate, stem), 0),
  );
  const top = scores.reduce((most, score) => Math.max(most, score), 0);
  return scores.map((score) => (top > 0 ? score / top : 0));
}

function borrowWords(
  threads: ScoredThread[],
  strength: (candidate: Candidate, stem: string) => number,
): [stem: string, weight: number][] {
  const common = new Set(FRAMING_WORDS.split(/\s+/).map((word) => stemOf(word)));
  const leaders = threads.toSorted((a, b) => b.score - a.score).slice(0, LEADERS);
  const weights = new Map<string, number>();
  for (const { candidate, score } of leaders) {
    const trust = (score / (leaders[0]?.score || 1)) ** 2;
    for (const stem of candidate.spoken.keys()) {
      if (stem.length < MIN_WORD_LENGTH || common.has(stem)) continue;
      const holders = threads.filter((thread) => thread.candidate.spoken.has(stem)).length;
      const weight = trust * strength(candidate, stem) * rarity(holders, threads.length);
      // A word that no other thread has can lift none.
      if (holders > 1) weights.set(stem, (weights.get(stem) ?? 0) + weight);
    }
  }
  return [...weights].sort((a, b) => b[1] - a[1]).slice(0, BORROWED_WORDS);
}
