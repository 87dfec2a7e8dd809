import { isContent, readWords, type Word } from "../text/words.ts";
import { NAMING_WORDS } from "../words/subjects.ts";

/** A rule about how names or texts of some kind begin or end. */
export interface NamingRule {
  side: "prefix" | "suffix";
  /** What is named. */
  things: Word[];
  affix: Word;
  /** The language or system that it is limited to, in lower case. */
  place: string | undefined;
}

const PLACE = /\b[Ii]n (?:(?:your|our|all) )*(\p{Lu}[\w+#]+)/u;
const MAY_NAME =
  /\b(?:(?:pre|suf)fix|(?:pre|ap)pend|(?:start|begin|end|finish)\w* .*\b(?:with|in)\b|at the (?:start|beginning|end))/i;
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
  return {
    side: SIDE.exec(side.plain)?.[1] ? "prefix" : "suffix",
    things,
    affix,
    place: PLACE.exec(text)?.[1]?.toLowerCase(),
  };
}

/**
 * The noun phrase that the affix is for: the nearest before it, or else the first after. In "when naming tables, end
 * the table name with x", "the" points back, and the earlier phrase is taken.
 */
function namedIn(words: Word[], affix: number): Word[] {
  const preposition = words.findLastIndex(({ plain }, index) => index < affix && /^(?:with|in)$/.test(plain));
  const before = nounPhrases(words.slice(0, affix - preposition <= 4 && preposition > 0 ? preposition : affix));
  const [nearest, topic] = [before.at(-1), before[0]];
  const text = words.map(({ plain }) => plain).join(" ");
  const pointsBack = /^(?:when|for) .+ , .*\b(?:them|the (?:\S+ )?names?)\b/.test(text);
  return (pointsBack ? topic : nearest) ?? nounPhrases(words.slice(affix + 1))[0] ?? [];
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
