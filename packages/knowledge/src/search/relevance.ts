import { sum } from "@botholomew/base";
import type { Entry } from "../entry.ts";
import type { Question } from "./question.ts";
import { entryWords } from "./words.ts";

/** The share of a sentence that an entry must hold where only words can tell, and the share that outweighs meaning. */
const [ENOUGH_WORDS, NEARLY_ALL_WORDS] = [0.4, 0.75];
/** What holding all of the words adds to an entry's likeness. */
const WORDS_BONUS = 0.3;
const MIN_SCORE = 0.43;
/** Stands in for the likeness of an entry that has no vector yet. */
const USUAL_LIKENESS = 0.3;
/** No entry holds most of a long request, so words beyond this many count for less and less. */
const SHORT_QUESTION = 5;

export interface Candidate {
  entry: Entry;
  /** The cosine between its vector and the query's, if there are both. */
  likeness?: number;
}

/** The candidates that bear on the question, best first. With no vectors, they keep their order. */
export function chooseAnswers(question: Question, candidates: Candidate[]): Entry[] {
  const answers = candidates.flatMap(({ entry, likeness }) => {
    const { share, holdsSubject } = measureWords(question, entry);
    const needed = likeness === undefined ? ENOUGH_WORDS : NEARLY_ALL_WORDS;
    const score = (likeness ?? USUAL_LIKENESS) + WORDS_BONUS * share;
    const byWords = holdsSubject && (!question.isSentence || share >= needed);
    return byWords || (likeness !== undefined && score >= MIN_SCORE) ? [{ entry, score }] : [];
  });
  if (candidates.some(({ likeness }): boolean => likeness !== undefined)) answers.sort((a, b) => b.score - a.score);
  return answers.map(({ entry }): Entry => entry);
}

/** How much of the question the entry holds, and whether one of its most telling words is among that. */
function measureWords({ terms, isSentence }: Question, entry: Entry): { share: number; holdsSubject: boolean } {
  const stems = new Set(entryWords(entry.logical_path, entry.content));
  const held = terms.filter(({ forms }) => forms.some((form) => stems.has(form))).map(({ weight }) => weight);
  const total = sum(terms.map(({ weight }): number => weight));
  const share = Math.min(1, sum(held) / Math.min(total, Math.sqrt(total * SHORT_QUESTION)));
  const isVague = terms.every(({ weight }): boolean => weight < 1);
  return { share, holdsSubject: held.includes(1) || (isVague && share > (isSentence ? NEARLY_ALL_WORDS : 0)) };
}
