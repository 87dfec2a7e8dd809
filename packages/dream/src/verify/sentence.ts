import { readAfterthought } from "../core/cues/doubts.ts";
import { oneLine } from "../core/text.ts";
import type { Span } from "./find-quote.ts";

/** How many characters of a sentence are kept on each side of its quote. */
const REACH = 300;
/** A stop that is no abbreviation's, or a line break that is more than wrapping. */
const BOUNDARY =
  /(?<!\b(?:e\.g|i\.e|vs|etc|cf|Mr|Mrs|Ms|Dr)|^[ \t]*\d+)[.!?]+["'”’)*`]*(?=\s)|[。！？।؟]+|(?<!:\s*)\n(?![ \t]*\p{Ll})|\n(?=[ \t]*(?:[-*•\r\n]|\d+[.)]))/gmu;
const BULLET = /^\s*(?:[-*•]|\d+[.)])\s/;

export interface Surroundings {
  /** What stands before the quote in its sentence. An item of a list begins with the line that introduces the list. */
  before: string;
  after: string;
}

export function surroundingsOf({ start, end }: Span, text: string): Surroundings {
  const from = Math.max(0, start - REACH);
  const ends = listEnds({ start, end }, text);
  const opening = ends.findLast((at) => at <= start);
  const closing = ends.find((at) => at >= end);
  const before =
    opening === undefined && from > 0 ? text.slice(from, start).replace(/^\S*/, "…") : text.slice(opening, start);
  const after =
    closing === undefined && end + REACH < text.length
      ? text.slice(end, end + REACH).replace(/\S*$/, "…")
      : text.slice(end, closing);
  const isItem = opening !== undefined && BULLET.test(text.slice(opening, opening + 12));
  return { before: (isItem ? introduction(text.slice(0, opening)) : "") + before, after };
}

/** The whole sentence on one line, fit to be shown. Undefined if it adds no word to the quote. */
export function sentenceOf(quote: string, { before, after }: Surroundings): string | undefined {
  if (!/[\p{L}\p{N}?]/u.test(before.replace(BULLET, "") + after)) return undefined;
  const shown = (text: string): string => text.replace(/\p{Cc}\[[\d;]*m|\p{Cs}|\p{Cf}/gu, "").replace(/\p{Cc}/gu, " ");
  return oneLine(shown(before) + quote + shown(after));
}

/** The sentences in which a quote last stands in a text, between the one before them and the one after. */
export function sentencesAround(quote: string, text: string): [previous: string, own: string, next: string] {
  const start = text.lastIndexOf(quote);
  const span = { start, end: start + quote.length };
  const ends = [0, ...listEnds(span, text), text.length];
  const [earlier, later] = [ends.filter((at) => at <= start).slice(-2), ends.filter((at) => at >= span.end)];
  return [
    oneLine(text.slice(earlier[0], earlier.at(-1))),
    sentenceOf(quote, surroundingsOf(span, text)) ?? oneLine(text.slice(earlier.at(-1), later[0])),
    oneLine(text.slice(later[0], later[1] ?? later[0])),
  ];
}

/** Where the sentences near a span end. A limit such as "Just this once." belongs to the sentence before it. */
function listEnds({ start, end }: Span, text: string): number[] {
  const from = Math.max(0, start - REACH);
  const near = text.slice(from, end + REACH);
  const stops = Array.from(near.matchAll(BOUNDARY), (found) => from + found.index + found[0].length);
  return stops.filter(
    (at, index) => readAfterthought(text.slice(at, stops[index + 1] ?? end + REACH))?.takesBack !== false,
  );
}

function introduction(earlier: string): string {
  const lines = earlier.slice(-10 * REACH).split("\n");
  const line = lines.findLast((each) => each.trim() !== "" && !BULLET.test(each))?.trim() ?? "";
  return /:\**$/.test(line) && line.length <= REACH ? `${line} … ` : "";
}
