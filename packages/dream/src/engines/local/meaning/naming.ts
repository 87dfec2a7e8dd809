import { isContent, isPlural, readWords, type Word } from "../text/words.ts";
import { pattern } from "../words/list.ts";
import { NAMING_WORDS } from "../words/subjects.ts";

/** A rule about how names or texts of some kind begin or end. */
export interface NamingRule {
  side: "prefix" | "suffix";
  /** What is named. */
  things: Word[];
  affix: Word;
  /** The language or system that it is limited to, in lower case. */
  place: string | undefined;
  /** Whether it speaks of all such things, and not of one. */
  general: boolean;
}

export const PLACE = /\b[Ii]n (?:(?:your|our|all) )*(\p{Lu}[\w+#]+)/u;
/** Talk of names that have an affix already, or of what a program is to do with them. */
export const SELECTS = pattern`\b(?:(?:that|which|whose \w+|if (?:it|they|the \w+)) (?:do not )?(?:start|begin|end)s? (?:with|in)
  |(?:names|[^\si]+[^\si]s) (?:starting|beginning|ending) (?:with|in)|(?<!to |us |you |we |and |easily )(?:strip|filter|skip|match|find|list|parse)|rename|why (?:do|does|are|is)|regex
  |in the (?:\w+ )?(?:output|export|report|result|archive|zip))\b`;
const MAY_NAME = /\b(?:(?:pre|suf)fix|(?:pre|ap)pend|(?:start|begin|end|finish)\w* .*\b(?:with|in)\b)/i;
const SIDE = /^(?:(prefix|prepend|start|begin)|suffix|append|end|finish)(?:s|es|ed|ing|ning)?$/;
/** After the affix, these open a reason or another rule. */
const TAIL = /^(?:as|so|because|and|,|instead|rather|not|which|like|followed)$/;

export function namingRule(text: string): NamingRule | null {
  if (!MAY_NAME.test(text)) return null;
  const all = readWords(text);
  const at = all.findIndex(({ form, plain }) => form === "literal" || (form === "code" && /^[_-]|[_/:-]$/.test(plain)));
  const end = all.findIndex(({ plain }, index) => index > at && TAIL.test(plain));
  const words = all.slice(0, end === -1 ? undefined : end);
  const sides = words.filter(({ plain }) => SIDE.test(plain));
  const [affix, side] = [words[at], sides.findLast((word) => words.indexOf(word) < at) ?? sides[0]];
  if (!affix || !side) return null;
  const things = namedIn(words, at);
  if (things.length === 0 || things.length > 4) return null;
  const isOfAll = words.some((word) => isPlural(word) && !sides.includes(word)) || /\b(?:every|each)\b/i.test(text);
  const general =
    isOfAll &&
    /\b(?:nam(?:es|ing|ed)|all|your|our|every|always)\b/i.test(text) &&
    !/\b(?:if|which)\b|s that\b|^the \w+ names (?:start|begin|end)\b/i.test(text) &&
    !SELECTS.test(text) &&
    things.every(({ form }) => form !== "code" && form !== "literal");
  return {
    side: SIDE.exec(side.plain)?.[1] ? "prefix" : "suffix",
    things,
    affix,
    place: PLACE.exec(text)?.[1]?.toLowerCase(),
    general,
  };
}

/**
 * The noun phrase that the affix is for: the nearest before it, or else the first after. In "when naming tables, end
 * the table name with x", "the" points back, and the earlier phrase is taken.
 */
function namedIn(words: Word[], affix: number): Word[] {
  const preposition = words.findLastIndex(({ plain }, index) => index < affix && /^(?:with|in)$/.test(plain));
  const before = nounPhrases(words.slice(0, affix - preposition <= 4 && preposition > 0 ? preposition : affix));
  const [nearest, earlier] = [before.at(-1), before.at(-2)];
  const pointsBack = nearest?.[0] !== undefined && words[words.indexOf(nearest[0]) - 1]?.plain === "the";
  const isTopic = earlier !== undefined && /^(?:when|for)$/.test(words[0]?.plain ?? "") && before.length === 2;
  return (pointsBack && isTopic ? earlier : nearest) ?? nounPhrases(words.slice(affix + 1))[0] ?? [];
}

/** Runs of words that name something, without those that only frame the rule. */
function nounPhrases(words: Word[]): Word[][] {
  const phrases: Word[][] = [[]];
  for (const word of words) {
    if (!isContent(word) || SIDE.test(word.plain)) phrases.push([]);
    else if (!NAMING_WORDS.has(word.plain)) phrases.at(-1)?.push(word);
  }
  return phrases.filter(({ length }) => length > 0);
}
