import { findPastes } from "@botholomew/threads/internal";
import { termsOf } from "./terms.ts";
import { NEGATION } from "./words.ts";

export interface Request {
  sentence: string;
  terms: string[];
}

/** A longer message is a document, whose sentences are not asked for one by one. */
const LONGEST_MESSAGE = 1500;
const MOST_TERMS = 14;
const CODE = /```[\s\S]*?(?:```|$)|^\s*(?:[>$#|<{]|at |\/\w).*$/gm;
const SENTENCE_END = /(?<=[.!?;])\s+|\s+[-–—]\s+|\n/;
const UNFIT = /^(?:[Pp]lease )?[Ff]orget |\[REDACTED\]|\p{Cf}|[^\P{Cc}\t]/u;

/** The sentences of a person's message that ask for more than a routine step. */
export function requestsIn(message: string): Request[] {
  const typed = findPastes(message).reduceRight(
    (text, [start, end]) => `${text.slice(0, start)}\n${text.slice(end)}`,
    message,
  );
  if (typed.length > LONGEST_MESSAGE) return [];
  return typed
    .replace(CODE, "\n")
    .split(SENTENCE_END)
    .flatMap((sentence) => (NEGATION.test(sentence) ? sentence.split(/,\s+/) : sentence))
    .flatMap((piece) => {
      const sentence = piece.replace(/^\s*(?:[-*•]|\d+[.)])\s*/, "").trim();
      const terms = sentence.length >= 10 && sentence.length <= 240 && !UNFIT.test(sentence) ? termsOf(sentence) : [];
      return terms.length > 0 && terms.length <= MOST_TERMS ? [{ sentence, terms }] : [];
    });
}
