import { FINDABLE, foreignStem, isGrammarWord, splitWords, stem } from "@botholomew/base";
import type { Nearness } from "../meaning/nearest.ts";
import { keyOf } from "../meaning/vectors.ts";
import { textsOf } from "../search/fields.ts";
import type { Message } from "../thread.ts";
import type { Term } from "./question.ts";
import { categoryWeight, isSpeech } from "./weights.ts";
import { languageOfMessage } from "./words.ts";

/** Unrelated texts seldom reach this. */
const MIN_LIKENESS = 0.25;

/** A message that holds some of the question's words, or is near it in meaning. */
export interface Match {
  message: Message;
  length: number;
  /** For each term, the places among the message's words where it stands. */
  positions: number[][];
  /** Only if it has vectors. */
  likeness?: number;
  /** Only if its meaning alone would make it a match. */
  near?: Nearness;
}

/** What scoring needs to know of a thread. Lengths are in characters. */
export interface Candidate {
  matches: Match[];
  /** That of its message nearest in meaning, if any has vectors. */
  likeness?: number;
  messageCount: number;
  length: number;
  /** The length with each message weighted by its category, so that tool output does not dilute what was said. */
  weightedLength: number;
  /** How often people and agents said each stem, grammar aside. */
  spoken: Map<string, number>;
}

export function createAnalyser(terms: Term[]): (messages: Message[], nearness: Map<number, Nearness>) => Candidate {
  const termOfStem = new Map(terms.flatMap(({ stems }, term) => stems.map((each) => [each, term] as const)));
  // A word starts with its stem, but for the last letter. Tool output with no such start, and no letter that folding
  // would change, need not be split into words, and its other words need no stems.
  const beginnings = [...termOfStem.keys()].map((each) => each.replace(/(?<=..)[eil]$/, ""));
  const starts = new RegExp(
    [...beginnings, "[\\u00c0-\\u1fff\\u2c00-\\ud7ff\\uf900-\\ufdff\\uff00-\\uffef]"].join("|"),
    "i",
  );
  const mayBeTerm = new RegExp(`^(?:${beginnings.join("|")})|[\\u0080-\\uffff]`);
  const stemIfTerm = (word: string): string => (mayBeTerm.test(word) ? stem(word) : "");

  return (messages: Message[], nearness: Map<number, Nearness>): Candidate => {
    const spoken = new Map<string, number>();
    const candidate: Candidate = { matches: [], messageCount: messages.length, length: 0, weightedLength: 0, spoken };
    for (const message of messages) {
      const text = textsOf(message).join("\n");
      candidate.length += text.length;
      candidate.weightedLength += text.length * categoryWeight(message);
      if (!isSpeech(message) && !starts.test(text)) continue;
      const language = isSpeech(message) ? languageOfMessage(text) : null;
      const positions = terms.map((): number[] => []);
      splitWords(text, FINDABLE).forEach((word, position) => {
        const own = isSpeech(message) ? stem(word) : stemIfTerm(word);
        if (isSpeech(message) && !isGrammarWord(word, language)) spoken.set(own, (spoken.get(own) ?? 0) + 1);
        const term = termOfStem.get(own) ?? termOfStem.get(foreignStem(word, language) ?? "");
        if (term !== undefined) positions[term]?.push(position);
      });
      const measured = nearness.size > 0 && isSpeech(message) ? nearness.get(keyOf(message)) : undefined;
      if (measured) candidate.likeness = Math.max(candidate.likeness ?? 0, measured.likeness);
      const near = measured && measured.likeness >= MIN_LIKENESS ? measured : undefined;
      if (near || positions.some((list) => list.length > 0))
        candidate.matches.push({ message, length: text.length, positions, likeness: measured?.likeness, near });
    }
    return candidate;
  };
}
