import { matchesOf } from "./span.ts";

export interface Word {
  text: string;
  start: number;
}

/** Looks for the digit or the change of case first, and then to each side, so most of a text is passed over quickly. */
const ODD_WORD = /(?:\d|[A-Z][a-z][A-Z])(?<=([\wÀ-ž!@#$%^&*+.~/-]*))([\wÀ-ž!@#$%^&*+.~/-]*(?:=+(?!\w))?)/g;
const [SHORTEST, LONGEST] = [7, 4096];

/** The words that may be secrets by their own look: those with letters and a digit, or with capitals where no name has them. */
export function findOddWords(text: string): Word[] {
  const words: Word[] = [];
  for (const { 0: match, 1: head = "", 2: tail = "", index } of matchesOf(ODD_WORD, text)) {
    const length = head.length + tail.length;
    if (length < SHORTEST || length > LONGEST || !/[a-z]/i.test(head + tail)) continue;
    words.push({ text: head + tail, start: index + match.length - length });
  }
  return words;
}
