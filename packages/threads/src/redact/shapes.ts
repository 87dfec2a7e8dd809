import { NAMES_AN_ID, TIE, tieOf } from "./context.ts";
import { type Span, spanOf } from "./span.ts";
import { isHashOrId, isMadeUp, isPlaceholder, isRandom, isTerm, NAME_WITH_SYMBOL } from "./values.ts";
import type { Word } from "./words.ts";

const REACH = { before: 120, after: 60 };
/** Emphasis, a full stop, and the user's name in `admin/…` and `admin%…` are no part of the value. */
const PADDED = /^(\*\*|[a-z]{2,20}[/%](?!.*[/-]))?(.*?)(?:\*\*|\.){0,4}$/;

const HASH = /^(?:[\da-f]{40}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/i;
/** Options, times, amounts, files, paths, addresses, ranges and constants. */
const NOT_A_SECRET =
  /^[-_./~+]|^[\d.,+-]+[a-zA-Z_]*$|^0x|\.[a-z]{1,5}$|\d\.\d|\d-\d\d-\d|%2F|@.*\.|[a-z]{3}\/|\/[a-z]{3}[a-z-]*\b|\/.{1,3}\/|a-z|^[A-Z\d]+(?:[_-][A-Z\d]+)+$(?<!^(?:[A-Z\d]{4,}-){3,}\w+)/;
/** Code's own words, and those with a number, as `OAuth2Client`, `Texture2D`, `parserV2`, `float64` and `Error404`. */
const NAME =
  /^\D*$|^[^\w!]|[./=*]|^[A-Z\d]+$|^[a-z]+_|^[A-Za-z]+\d+(?:[A-Z][a-z]{2,}\d*)+$|(?:[a-z]V\d+|\d[Dn]|\D(?:8|16|32|64|128|256|512|[45]0\d))$/;
const HOLDS_WORD = /(?:^|[_.-])[a-z]{4,}(?:[_.-]|$)|^[a-z]+_[^_]+$/;
const LONG_PART = /^(?!.*\/[a-z]{4,}\/).*(?=[a-z]*[A-Z\d])[A-Za-z\d+]{14}/;
/** Digits for letters, as in `Tr0ub4dor`, or between words, as in `Maple7Otter9`. */
const RESPELT = /^(?=.*[A-Z])(?=.*[a-z]{2}).*(?:[A-Za-z][013457][a-z]|\d[A-Za-z]{2,}\d)/;
/** As a program makes a key. A hash is mostly of one case, or names its algorithm. */
const GENERATED =
  /^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)(?!sha\d)(?:[A-Za-z\d]{24,}|[\w-]{32,}|(?=.*[!@#])[\w!@#$%^&*]{12,})$/;
/** Too short or too even to count as random, yet no name: digits in several places, two capitals amid small letters, or base64. */
const JUMBLED =
  /^(?=[A-Za-z\d]{10,}$)(?:.*\d[A-Za-z]+\d|(?=.*\d).*[a-z][A-Z]{2}|.*\d[A-Z]*[a-z]{1,2}[A-Z])|^[\w+/]{22,}==?$/;
const WORD_AND_YEAR = /^(?:[a-z]{5,}|[A-Z][a-z]{3,}[_-]?)(?:(?:19|20)\d\d|1234?)$/;

/** For any syntax and any language: the more a word looks like a secret, the less need be said around it. */
export function findByShape(text: string, words: Word[]): Span[] {
  return words.flatMap((word: Word): Span[] => {
    const [, prefix = "", value = ""] = PADDED.exec(word.text) ?? [];
    const needed = tieNeededBy(value);
    if (needed === null) return [];
    const [start, end] = spanOf(word.start + prefix.length, value);
    const [earlier, later] = [text.slice(Math.max(0, start - REACH.before), start), text.slice(end, end + REACH.after)];
    // Within an address or a block of base64 much looks random, and what is called or assigned to is a name.
    const isPart = /[\w+/]{60}\s*$|:\/\/[^\s"']*$(?<!:)|base64,$|\\$/.test(earlier) || /^(?:[([]|:\d| ?=)/.test(later);
    if (isPart || NAMES_AN_ID.test(earlier.slice(-30).replace(/(?<=[a-z])(?=[A-Z])/g, " "))) return [];
    const isAlone = needed === TIE.none && !earlier.endsWith("/");
    return isAlone || tieOf(earlier, later) >= Math.max(needed, TIE.mentioned) ? [[start, end]] : [];
  });
}

/** The least `TIE` with which a word counts as a secret. Null if it never does by its shape. */
export function tieNeededBy(word: string): number | null {
  if (word.length < 7 || word.length > 512 || isPlaceholder(word)) return null;
  // A sum may be made up of the same parts as a password.
  if (isMadeUp(word)) return /[A-Z]/.test(word) && !/^\w+[*&%$]\w*$|\+/.test(word) ? TIE.none : TIE.mentioned;
  if (HASH.test(word)) return TIE.afterName;
  if (/^[\da-f]{20,}$/i.test(word)) return TIE.afterLogin;
  // A commit is abbreviated to as many as twelve digits.
  if (/^[\da-f-]+$/i.test(word)) return /^\w{13,}$/.test(word) ? TIE.afterName : null;
  const needed = (isRandom(word) ? tieNeededByKey(word) : null) ?? tieNeededByPassword(word);
  return needed ?? (JUMBLED.test(word) && !isTerm(word) ? TIE.afterName : null);
}

function tieNeededByKey(word: string): number | null {
  // An id or a path, as much as a key, may be words and then something random.
  if ([HOLDS_WORD, NOT_A_SECRET, NAME_WITH_SYMBOL].some((pattern: RegExp): boolean => pattern.test(word)))
    return LONG_PART.test(word) ? (isHashOrId(word) ? TIE.afterName : TIE.afterLogin) : null;
  const syllables = word.match(/[A-Z][a-z]{3}/g) ?? [];
  return GENERATED.test(word) && syllables.length < word.length / 12 ? TIE.none : TIE.mentioned;
}

function tieNeededByPassword(word: string): number | null {
  if (NOT_A_SECRET.test(word) || NAME.test(word)) return null;
  if (word.length < 8) return /^[a-z]{4,}\d+$/i.test(word) && !isTerm(word) ? TIE.afterName : null;
  if (NAME_WITH_SYMBOL.test(word)) return TIE.afterName;
  if (WORD_AND_YEAR.test(word) || RESPELT.test(word)) return TIE.mentioned;
  return isTerm(word) && !/^(?:[A-Z][a-z]{3,}[_-]){2}\d+$/.test(word) ? null : TIE.afterLogin;
}
