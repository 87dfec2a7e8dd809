import type { Reason } from "../../core/counts.ts";

const LINE_CHARACTERS = 200;
/** Of a long output, so much of each end is read. */
const END_CHARACTERS = 4000;
const SHAPE_WORDS = 6;
/** Line ends, also as JSON writes them, terminal colours, and the tags that a host puts round an error. */
const BREAK = /\\n|\p{Cc}(?:\[[\d;]*m)?|\p{Cf}|<\/?tool_use_error>/u;
const STATUS = /^\W*(?:error:? )?(?:exit|exited with) code:? \d+\W*$/i;
const PARTICULARS = /\S*[/\\*\d]\S*|(?<!\w)(['"`‘“]).*?['"`’”]/g;

/** How a shell begins its own complaints. */
export const FROM_SHELL: RegExp = /^(?:\(eval\)|(?:\S*\/)?(?:ba|z|da)?sh):(?: ?(?:line |eval:)?\d+:)?/;

/** The marks of the line that says what went wrong, surest first. */
const DIAGNOSTICS = [
  FROM_SHELL,
  /^(?:[\w.]*(?:error|exception)|fatal|npm error|unknown|unrecogni[sz]ed)\b(?!:? *$)/i,
  /^[\w.-]+: .*\b(?:cannot|no such|no rule|not found|invalid|illegal|unknown|denied)\b/i,
  /\b(?:\w*error|fatal|fail(?:ed)?|cannot|can't|could not|unable|invalid|unknown|no such|not (?:allowed|found|supported|permitted)|denied|blocked)\b/i,
];

/** They choose among our own words for a lesson. A failure that has none of them is counted all the same. */
const REASONS: [Reason, RegExp][] = [
  ["refused", /PreToolUse|^\W*blocked\b|(?:blocked|denied|rejected) by|Permission to use/i],
  ["large", /exceeds (?:the )?max|too (?:large|big|long)/i],
  ["slow", /timed out/i],
  [
    "unknown",
    /\b(?:unknown (?!revision)|unrecogni[sz]ed|unexpected argument|(?:invalid|illegal) (?:option|choice)|missing script|no rule)/i,
  ],
  [
    "missing",
    /not (?:be )?found|no such|does(?: not|n't) exist|(?:cannot|could not) find|did not match|no match|no \w+ (?:named|matched)|unknown revision/i,
  ],
];

/** The call was never tried, or the person or their host stopped it, so the error says nothing about it. */
const NOT_TRIED =
  /\(held by a guard\)|Cancelled: parallel|Sibling tool call|user (?:doesn't want|rejected|denied)|interrupted by user|InputValidationError|(?:don't ask|auto|plan) mode|temporarily unavailable|requires? approval|requested permissions/i;

export function wasTried(error: string): boolean {
  return !NOT_TRIED.test(error.slice(0, 200));
}

/** The line of a failed call's output that says what went wrong, as it is written, and the line after it. */
export function errorLineOf(error: string): { line: string; after: string } {
  const ends =
    error.length > 2 * END_CHARACTERS ? [error.slice(0, END_CHARACTERS), error.slice(-END_CHARACTERS)] : [error];
  const lines = ends
    .flatMap((text) => text.split(BREAK))
    .map((line) => line.trim().slice(0, LINE_CHARACTERS))
    .filter((line) => line !== "" && !STATUS.test(line));
  const says = (line: string): boolean => line.length >= 12;
  const found = DIAGNOSTICS.map((mark) => lines.findIndex((line) => says(line) && mark.test(line)));
  const at = found.find((index) => index >= 0) ?? lines.findIndex(says);
  return { line: lines[at] ?? "", after: lines[at + 1] ?? "" };
}

/** The words of an error, without the paths, quoted names and numbers that differ each time. */
export function wordsOfError(text: string): string[] {
  return lettersOf(text.replace(PARTICULARS, " "));
}

/** The same for two lines that differ only in particulars, and in the words that they repeat from their calls. */
export function shapeOf(line: string, callWords: string[]): string {
  const own = new Set(callWords.flatMap((word) => (/\s/.test(word) ? [] : lettersOf(word))));
  const [sentence = ""] = line.replace(FROM_SHELL, "").split(/\.(?: |$)/);
  return wordsOfError(sentence)
    .filter((word) => !own.has(word))
    .slice(0, SHAPE_WORDS)
    .join(" ");
}

function lettersOf(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+/gu) ?? [];
}

export function reasonOf(line: string): Reason | null {
  return REASONS.find(([, pattern]) => pattern.test(line))?.[0] ?? null;
}
