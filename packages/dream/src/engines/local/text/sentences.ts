import { FROM_NOW_ON, PASTE_INTRODUCERS, REMEMBER } from "../words/cues.ts";
import { ABBREVIATIONS, CONTRACTIONS, INTENSIFIERS } from "../words/grammar.ts";
import { pattern } from "../words/list.ts";
import { seal } from "./literals.ts";

export interface Sentence {
  /** Exactly as it was written. */
  quote: string;
  /** With literals sealed, contractions spelt out and emphasis removed. */
  text: string;
  /** The line that introduces the list in which this is an item, or "". */
  heading: string;
}

const LONGEST_SENTENCE = 600;
const LONGEST_LINE = 10_000;
/** What a person says about a long paste stands before it or after it. */
const LINES_AT_EACH_END = 100;
/** Fenced code, triple quotes, and tagged blocks that a harness adds to a message. */
const BLOCKS = /(```|~~~)[\s\S]*?(?:\1|$)|"""[\s\S]*?(?:"""|$)|^<([a-z][\w-]*)[^>\n]*>[\s\S]*?(?:<\/\2>|(?![\s\S]))/gm;
/** Terminal colour codes and padding around a line, which a quote must not hold. */
const EDGE_CODES = /^(?:\p{Cc}\[[\d;]*m)+|(?:\p{Cc}(?:\[[\d;]*m)?){1,20}$/gu;
const BULLET = /^\s*(?:[-*•]|\d{1,2}[.)])\s+(?:\[[ x]\]\s+)?/;
/** Indented code, quotations, tables, shell and slash commands, diffs, headings and log lines. */
const NOT_PROSE =
  /^(?: {4}|\t|\s*(?:[>|$!+@{}]|\/[/*\w]|#|\[?\d{4}-\d\d-\d\d[T ]\d|\[?(?:INFO|WARN(?:ING)?|DEBUG|ERROR)\b|\w*(?:Error|Exception|Warning):))|[{};]\s*$/;
const ASKS_TO_KEEP = pattern`^(?:please )?(?:${REMEMBER}|${FROM_NOW_ON})[ ,:]`;
const INTRODUCES_PASTE = pattern`\b${PASTE_INTRODUCERS}\b[^.!?:]{0,60}:(?:\s|$)`;
const ADDRESSED_TO_READER = /\b(?:remember|from now on|going forward|rules?|always|never|when(?:ever)?|for)\b[^.!?]*$/i;
const SENTENCE_END = /[.!?]+[)*]*\s+|[。！？।؟]+\s*/g;
const ENDS_IN_ABBREVIATION = pattern`(?:^|[\s(])${ABBREVIATIONS}$`;
const ITALIC_TITLE = /(?<=[a-z] )\*(\p{Lu}\p{Ll}[^*]{1,60})\*(?![\w*])/gu;
const INTENSIFIER = new RegExp(`(?<![\\w-])${INTENSIFIERS}(?![\\w-]),? ?`, "gi");

/** The sentences that the writer of a message wrote: no code, logs, quotations or pasted documents. */
export function ownSentences(message: string): Sentence[] {
  const sentences: Sentence[] = [];
  let heading = "";
  const lines = unwrap(message)
    .replace(BLOCKS, "\n")
    .split(/\r\n|[\r\n]/);
  lines.splice(LINES_AT_EACH_END, lines.length - 2 * LINES_AT_EACH_END);
  for (const line of lines) {
    const item = line.replace(BULLET, "").replace(EDGE_CODES, "").trimEnd();
    const isItem = BULLET.test(line);
    if (
      item === "" ||
      item.length > LONGEST_LINE ||
      (!ASKS_TO_KEEP.test(item) && (NOT_PROSE.test(item) || isSymbolic(item)))
    )
      continue;
    const own = beforePaste(item);
    sentences.push(...splitLine(own, isItem ? heading : ""));
    if (own !== item) break;
    if (!isItem) heading = /:\**$/.test(item) ? normalise(seal(item)) : "";
  }
  return sentences;
}

/** Takes sealed text. */
export function normalise(text: string): string {
  const plain = text
    .replace(ITALIC_TITLE, (_, title: string) => seal(`"${title}"`))
    .replace(/(?<![\w*])\*{1,2}(?=\S)([^*]+)\*{1,2}(?![\w*])/g, "$1")
    .replace(
      /\p{Extended_Pictographic}(?:\ufe0f|\u200d|\p{Emoji_Modifier})*|[\u200b\ufeff\u202a-\u202e\u2066-\u2069]/gu,
      "",
    )
    .replace(/[\s\p{Cc}]+/gu, " ")
    .normalize("NFC");
  const long = CONTRACTIONS.reduce((result, [short, full]) => result.replace(short, full), plain);
  return long.replace(INTENSIFIER, "").trim();
}

function splitLine(line: string, heading: string): Sentence[] {
  const sealed = seal(line);
  const ends = [...sealed.matchAll(SENTENCE_END)]
    .filter(({ index }) => !endsInAbbreviation(sealed.slice(Math.max(0, index - 8), index)))
    .map((end) => end.index + end[0].length);
  return [0, ...ends].flatMap((start, index) => {
    const quote = line.slice(start, ends[index]).trim();
    if (quote === "" || quote.length > LONGEST_SENTENCE) return [];
    return [{ quote, text: normalise(sealed.slice(start, ends[index])), heading }];
  });
}

function endsInAbbreviation(text: string): boolean {
  return ENDS_IN_ABBREVIATION.test(text) || /(?:^|\s)[A-HJ-Z]$/.test(text);
}

/** Quotation marks around a whole message set nothing apart. */
function unwrap(message: string): string {
  return /^\s*"([^"]+)"\s*$/.exec(message)?.[1] ?? message;
}

function beforePaste(line: string): string {
  const introduction = INTRODUCES_PASTE.exec(line);
  if (!introduction || ADDRESSED_TO_READER.test(line.slice(0, introduction.index))) return line;
  return line.slice(0, introduction.index + introduction[0].trimEnd().length - 1);
}

function isSymbolic(line: string): boolean {
  const symbols = seal(line).match(/[=(){}[\]<>|\\;]/g)?.length ?? 0;
  return symbols > 3 && symbols > line.length / 12;
}
