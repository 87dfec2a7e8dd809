import { ABBREVIATIONS } from "../../../core/cues/grammar.ts";
import { pattern } from "../../../core/cues/list.ts";
import { mask } from "./literals.ts";
import { type Line, ownLines } from "./pastes.ts";

export interface Sentence extends Omit<Line, "text"> {
  /** Exactly as it was written. */
  quote: string;
  /** With literals masked, and emphasis and emoji removed. */
  text: string;
  /** The line, ending in a colon, under which it stands, or "". */
  heading: string;
}

const LONGEST_SENTENCE = 600;
const SENTENCE_END = /[.!?]+[)*]*\s+|[。！？।؟]+\s*/g;
const ENDS_IN_ABBREVIATION = pattern`(?:^|[\s(])${ABBREVIATIONS}$`;
const ITALIC_TITLE = /(?<=[a-z] )\*(\p{Lu}\p{Ll}[^*]{1,60})\*(?![\w*])/gu;

/** The sentences that the writer of a message wrote. */
export function ownSentences(message: string): Sentence[] {
  let [heading, isList] = ["", false];
  return ownLines(message).flatMap((line) => {
    if (isList && !line.isItem) heading = "";
    isList = line.isItem;
    const isHeading = !line.isItem && /:\**$/.test(line.text);
    const sentences = splitLine(line, isHeading ? "" : heading);
    if (isHeading) heading = sentences.at(-1)?.text ?? "";
    return sentences;
  });
}

/** Takes masked text. */
function tidy(text: string): string {
  return text
    .replace(ITALIC_TITLE, (_, title: string) => mask(`"${title}"`))
    .replace(/(?<![\w*])\*{1,2}(?=\S)([^*]+)\*{1,2}(?![\w*])/g, "$1")
    .replace(
      /\p{Extended_Pictographic}(?:\ufe0f|\u200d|\p{Emoji_Modifier})*|[\u200b\ufeff\u202a-\u202e\u2066-\u2069]/gu,
      "",
    )
    .replace(/[\s\p{Cc}]+/gu, " ")
    .normalize("NFC")
    .trim();
}

function splitLine({ text: line, ...rest }: Line, heading: string): Sentence[] {
  const masked = mask(line);
  const ends = [...masked.matchAll(SENTENCE_END)]
    .filter(({ index }) => !endsInAbbreviation(masked.slice(Math.max(0, index - 8), index)))
    .map((end) => end.index + end[0].length);
  return [0, ...ends].flatMap((start, index) => {
    const quote = line.slice(start, ends[index]).trim();
    if (quote === "" || quote.length > LONGEST_SENTENCE) return [];
    return [{ ...rest, quote, text: tidy(masked.slice(start, ends[index])), heading }];
  });
}

function endsInAbbreviation(text: string): boolean {
  return ENDS_IN_ABBREVIATION.test(text) || /(?:^|\s)[A-HJ-Z]$/.test(text);
}
