import { wordSet } from "@botholomew/base";

/** Words of any command line, from which no order can be made that a lesson would not give anyway. */
const ROUTINE =
  wordSet(`run exec test tests build lint check verify typecheck types format unit ci src lib docs git gh pr
  issue view list diff log status compose json name only`);
const SHAPE = /^[\w@.*/:=+[\] -]{1,80}$/;
const PART = /[A-Z]?[a-z]{2,}|[A-Z]{2,}/g;
/** A longer run of letters is several words run together. */
const LONGEST_PART = 14;
const MOST_PARTS = { word: 2, phrase: 3 };

/**
 * Whether words of a call may stand in a lesson. An agent copies flags, names and paths from what tools print, and logs
 * cut what tools print, so where a name came from cannot be known. It is allowed only if it is too short to be a sentence.
 */
export function isPlain(phrase: string): boolean {
  if (!SHAPE.test(phrase) || /(?:(?<![a-z])[a-z][\W_]+){4}|[a-z]\d[a-z]+\d[a-z]/i.test(phrase)) return false;
  const words = phrase.split(/[ /]/).map(partsOf);
  // The name of a program is no part of a sentence.
  const counted = /^[a-z\d]+ /.test(phrase) ? words.slice(1) : words;
  return words.every(({ length }) => length <= MOST_PARTS.word) && counted.flat().length <= MOST_PARTS.phrase;
}

/** The longest end of a path that is plain, or "". */
export function plainEnd(path: string): string {
  const segments = path.split("/");
  return segments.map((_, at) => segments.slice(at).join("/")).find(isPlain) ?? "";
}

/** The words that a flag, name or path is made of, less the routine ones and a file's extension. */
export function partsOf(word: string): string[] {
  const parts = word.replace(/(?<=[\w*])\.[a-z]{1,6}$/, "").match(PART) ?? [];
  return parts.flatMap((part) =>
    ROUTINE.has(part.toLowerCase()) ? [] : part.length > LONGEST_PART ? [part, part, part] : [part],
  );
}
