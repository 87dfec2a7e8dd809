import { type Token, tokenize, wordsOf } from "./tokens.ts";
import { NEGATIONS } from "./vocabulary.ts";

export interface Span {
  start: number;
  end: number;
}

/** One word in this many may have had its spelling mended. */
const WORDS_PER_TYPO = 3;

/** Where a quote stands in a text. White space, case, punctuation, markup and a few mended typos make no difference. */
export function findQuote(quote: string, text: string): Span | null {
  const exact = text.indexOf(quote.trim());
  if (exact >= 0) return { start: exact, end: exact + quote.trim().length };
  const wanted = wordsOf(quote);
  // A call's input is JSON, where a line break is two characters and the second is a letter.
  const tokens = tokenize(text.startsWith("{") ? text.replace(/\\[nrt]/g, "  ") : text);
  const span = findWords(wanted, tokens, 0) ?? findWords(wanted, tokens, Math.floor(wanted.length / WORDS_PER_TYPO));
  return span && withMarks(span, text);
}

function findWords(wanted: string[], tokens: Token[], typos: number): Span | null {
  for (const [at, { start }] of tokens.entries()) {
    const last = tokens[at + wanted.length - 1];
    if (!last) break;
    let left = typos;
    const fits = (word: string, index: number): boolean => {
      const real = tokens[at + index]?.word ?? "";
      return word === real || (isTypo(real, word) && left-- > 0);
    };
    if (wanted.every(fits)) return { start, end: last.end };
  }
  return null;
}

/** Never a number, a negation, or a word so short that one letter makes another of it: npm is not pnpm. */
function isTypo(real: string, mended: string): boolean {
  const shorter = Math.min(real.length, mended.length);
  if (shorter < 3 || /\d/.test(real + mended)) return false;
  if ([...real].sort().join("") === [...mended].sort().join("")) return isWithin(1, real, mended);
  if (real[0] !== mended[0] || (shorter < 5 && NEGATIONS.has(real) !== NEGATIONS.has(mended))) return false;
  return (
    shorter >= 4 && !real.endsWith("nt") === !mended.endsWith("nt") && isWithin(shorter >= 8 ? 2 : 1, real, mended)
  );
}

/** Whether so many letters added, dropped, changed or swapped make one word of the other. */
function isWithin(edits: number, first: string, second: string): boolean {
  if (first === second) return true;
  if (edits === 0) return false;
  let same = 0;
  while (first[same] === second[same]) same++;
  const after = (a: number, b: number): boolean => isWithin(edits - 1, first.slice(same + a), second.slice(same + b));
  const swapped = first[same] === second[same + 1] && first[same + 1] === second[same];
  return after(1, 1) || after(1, 0) || after(0, 1) || (swapped && after(2, 2));
}

/** Takes in the backticks, emphasis and signs that cling to the first and last words. */
function withMarks({ start, end }: Span, text: string): Span {
  const before = /[`*_~@$./-]*$/.exec(text.slice(Math.max(0, start - 8), start))?.[0] ?? "";
  const after = /^[`*_~]*/.exec(text.slice(end, end + 8))?.[0] ?? "";
  return { start: start - before.length, end: end + after.length };
}
