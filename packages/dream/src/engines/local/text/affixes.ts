import { NAMED_THINGS, PREFIXED_TEXTS } from "../words/code.ts";
import { EMPTY_WORDS } from "../words/cues.ts";
import { pattern } from "../words/list.ts";
import { NAMING_WORDS } from "../words/subjects.ts";
import { unseal } from "./literals.ts";
import { isPlural, readWords, type Word } from "./words.ts";

export type Side = "start" | "end";

/** A prefix or suffix that a sentence asks for, with as much as the sentence says about it. */
export interface Affix {
  text: string;
  side: Side | undefined;
  /** What is to carry it, such as "private method names". */
  things: string | undefined;
}

/** A short literal, or a bare word with an underscore at one end. It is captured, to be kept by `split`. */
export const AFFIX = /(?<=^|[\s(])([\ue022\ue027\ue060][\ue021-\ue07e]{2,20}|_\w+|\w+_)(?=$|[\s,;:.!?)])/;

/** "Start using" and "starting today" name no side, and neither does "the end of the day". */
const SIDE = pattern`\b(?:(prefix|prepend|preceded|front|(?:start|begin|began)(?!\w* (?:\w+ing|by|to|today|now|next)\b))
  |suffix|append|end|finish)(?:s|es|ed|ing|ning)?\b(?! of the (?:day|week))`;
const SIDE_AFTER =
  /^ (?:goes |comes )?(?:(?:as|is|at|to|on|onto) )?(?:(?:an?|the|their) )?(?:new |better )?(?:in front|front|prefix|suffix|start|beginning|end)\b/i;
const OLD_OR_EXAMPLE = pattern`\b(?:instead of|rather than|not(?! forget| mind)|never|no longer|stop|replac\w+|drop|previously
  |used to|(?:told|asked) you|noticed|have been|were|was)\b|(?:\bfrom|\blike|\bsuch as|\bas in|\bsaid)(?: the)? $`;
const EXAMPLE = /\b(?:for (?:example|instance)|e\.g\.|so that|becomes?|would (?:be|become))[,:]? (?:\S+ ){0,6}$/i;
const BETWEEN_CLAUSES = /[,;:] | [-–—] | (?:but|and|so) /;
/** The longest affix that has no separator at either end. */
const LONGEST_PLAIN = 6;
const NAMES = /^(?:names?|naming|prefix|suffix)$/;
const OPENS_PHRASE = /^(?:an?|every|each|any|new)$/;

/** The affixes that a sealed sentence asks for, without those that it replaces or gives as examples. */
export function affixesIn(sentence: string): Affix[] {
  const pieces = sentence.split(AFFIX);
  const affixes: Affix[] = [];
  for (let at = 1; at < pieces.length; at += 2) {
    const [before = "", text = "", rest = ""] = pieces.slice(at - 1, at + 2);
    const lead = before.split(BETWEEN_CLAUSES).at(-1) ?? "";
    const replaces = at > 1 && /(?:^| )(?:to|with) $/.test(lead) && !/ (?:instead of|rather than) /.test(lead);
    if ((OLD_OR_EXAMPLE.test(lead) && !replaces) || EXAMPLE.test(before)) continue;
    if (!isWholeAffix(text, before)) continue;
    const after = rest.split(BETWEEN_CLAUSES)[0] ?? "";
    const earlier = pieces.slice(0, at).join("");
    const follows = SIDE_AFTER.test(after) || /^ (?:for|to|on) (?:all|every|your|\w+ names)\b/.test(after);
    affixes.push({
      text,
      side: sideIn(SIDE_AFTER.exec(after)?.[0] ?? earlier),
      things: (follows ? thingsIn(after)[0] : undefined) ?? thingsIn(lead).at(-1) ?? thingsIn(earlier).at(-1),
    });
  }
  return affixes;
}

/** The last side that the text speaks of. */
export function sideIn(text: string): Side | undefined {
  const last = [...text.matchAll(new RegExp(SIDE, "giu"))].at(-1);
  return last && (last[1] ? "start" : "end");
}

/** The kinds of thing that the text speaks of naming. Those said with the word "names" hide any others. */
export function thingsIn(text: string): string[] {
  const words = readWords(text);
  const heads = words.filter((word, at) => isHead(word, words[at - 1], words[at + 1]) && !isOwner(words, at));
  const phrases = (of: Word[]): string[] => of.flatMap((head) => phraseOf(head, words) ?? []);
  const named = phrases(heads.filter((head) => NAMES.test(words[words.indexOf(head) + 1]?.plain ?? "")));
  return named.length > 0 ? named : phrases(heads);
}

/** Not a whole name, one of several choices, or the part of an affix that comes after "an underscore followed by". */
function isWholeAffix(text: string, before: string): boolean {
  const bare = bareAffix(text);
  return (bare.length <= LONGEST_PLAIN || /^[\W_]|[\W_]$/.test(bare)) && !/^,? (?:or|and) $|followed by/.test(before);
}

export function bareAffix(text: string): string {
  return unseal(text).replace(/^["'`]|["'`]$/g, "");
}

/** "Functions" in "the arguments of your functions". */
function isOwner(words: Word[], at: number): boolean {
  const link = words.findLastIndex(({ plain }, index) => index < at && plain === "of");
  const owned = words[link - 1];
  return at - link <= 2 && owned !== undefined && isListed(owned);
}

function isHead(word: Word, before: Word | undefined, next: Word | undefined): boolean {
  if (next && NAMES.test(next.plain)) return isListed(word) || (next.plain === "names" && describes(word));
  if (!isListed(word) || (next && isListed(next) && !isPlural(word))) return false;
  return isPlural(word) || OPENS_PHRASE.test(before?.plain ?? "") || (before !== undefined && isListed(before));
}

/** Undefined for "the files" and "files in this folder", which are particular ones. */
function phraseOf(head: Word, words: Word[]): string | undefined {
  const end = words.indexOf(head);
  let start = end;
  while (end - start < 2 && describes(words[start - 1])) start--;
  const tail = words.slice(end + 1, end + 5).map(({ plain }) => plain);
  const isParticular =
    (/^(?:the|this|these|those)$/.test(words[start - 1]?.plain ?? "") &&
      !/^(?:of (?:your|all|an?)\b|naming|name (?:convention|prefix|suffix))/.test(tail.join(" "))) ||
    /^(?:here|(?:names )?in (?:this|that|the) (?!project|repo|code))/.test(tail.join(" "));
  if (isParticular) return undefined;
  const noun = singular(head);
  const modifiers = words.slice(start, end).map(({ text, plain, form }) => (form === "common" ? plain : text));
  return [...modifiers, PREFIXED_TEXTS.has(noun) ? `${noun}s` : `${noun} names`].join(" ");
}

function describes(word: Word | undefined): boolean {
  if (!word || word.form === "function" || word.form === "literal" || isPlural(word)) return false;
  if (SIDE.test(word.plain) || NAMING_WORDS.has(word.plain) || EMPTY_WORDS.has(word.plain)) return false;
  return isListed(word) || (/^(?:ADJ|NOUN|PROPN)$/.test(word.tag) && !word.plain.endsWith("ing"));
}

function isListed(word: Word): boolean {
  return word.form !== "literal" && (NAMED_THINGS.has(singular(word)) || PREFIXED_TEXTS.has(singular(word)));
}

function singular({ plain }: Word): string {
  return plain.replace(/ies$/, "y").replace(/(?<=ss|ch|x)es$|(?<![su])s$/, "");
}
