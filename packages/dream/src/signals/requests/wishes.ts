import { findPastes } from "@botholomew/threads/internal";
import { words } from "../../core/text.ts";
import { FILLER, INSISTENCE, NEGATION, OPENERS, OPENING_VERBS, ROUTINE, WISH } from "./words.ts";

export interface Wish {
  sentence: string;
  /** Its stems, sorted. A wish against something has `AGAINST` among them. */
  terms: string[];
}

export const AGAINST = "!";

/** A longer message is a document, whose sentences are not asked for one by one. */
const LONGEST_MESSAGE = 1500;
const MOST_TERMS = 14;
const CODE = /```[\s\S]*?(?:```|$)|^\s*(?:[>$#|<{]|at |\/\w).*$/gm;
const SENTENCE_END = /(?<=[.!?;])\s+|\s+[-–—]\s+|\n/;
const UNFIT = /^(?:[Pp]lease )?[Ff]orget |\[REDACTED\]|\p{Cf}|[^\P{Cc}\t]/u;
const FILLERS = new Set(FILLER);
const ROUTINES = new Set(ROUTINE.map(stem));

/** The sentences of a person's message that ask for more than a routine step. */
export function wishesIn(message: string): Wish[] {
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

function termsOf(sentence: string): string[] {
  // A slash command is a routine, and of a path only the end tells.
  const all = words(sentence.replace(/(?<!\S)\/\S+|\S*\/(?=\S)/g, " ").replace(/['’]/g, ""));
  const against = NEGATION.test(sentence);
  if (!OPENING_VERBS.has(all.find((word) => !OPENERS.has(word)) ?? "") && !WISH.test(sentence)) return [];
  const telling = all.filter(
    (word) => word.length > 1 && !FILLERS.has(word) && !/^\d/.test(word) && word !== "no" && !NEGATION.test(word),
  );
  const stems = [...new Set(telling.map(stem))].sort();
  if (against) return stems.length > 0 ? [AGAINST, ...stems] : [];
  return stems.some(isDistinctive) || (stems.length > 1 && INSISTENCE.test(sentence)) ? stems : [];
}

export function isDistinctive(term: string): boolean {
  return term !== AGAINST && !ROUTINES.has(term);
}

function stem(word: string): string {
  const root =
    word.length > 4 ? word.replace(/(?:ations?|ing|ed|ly|es|(?<!s)s|e)$/, "") : word.replace(/(?<=[^s]{2})[se]$/, "");
  return root.replace(/(.)\1$/, "$1");
}
