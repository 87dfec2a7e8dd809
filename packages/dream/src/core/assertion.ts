import { stem, wordSet } from "@botholomew/base";
import { memoize } from "./memoize.ts";

/** A statement less the words that change nothing. Order, small words and the spelling of code all count. */
export interface Assertion {
  /** Whether the whole statement is denied. A "not" inside a condition stays among the words. */
  negated: boolean;
  /** As they were written. */
  words: string[];
  /** One for each word: its form without an ending, or the word itself if it is code or in quotation marks. */
  terms: string[];
}

const TOKEN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[^\s,;!?()\u3000-\u9fff]*[^\s,;!?().:\u3000-\u9fff]|[,;]/gu;
/** Applied in order, so that each way of saying "not" becomes that word. */
const RESPELLINGS: [RegExp, string][] = [
  [/[‘’]/g, "'"],
  // "You never squash" is a complaint, and does not say what "never squash" says.
  [/^(?:we |you (?=should|must|no longer))/i, ""],
  [/,? because [^;]*$|, (?:since|it|they) (?!.*\b(?:but|except|unless|only)\b).*$|, but not any ?more\W*$/i, ""],
  [/\b(?:from now on|going forward|these days|any (?:more|longer)(?=\W*$))/gi, ""],
  [/^\W*(?:please )?(?:stop|quit|avoid)(?= \w+ing\b)|^no more\b|\bno longer\b/gi, "not"],
  [/(?<=^(?:I|we) (?:\w+ )?)used to\b/i, "not"],
  [/(?<=^I (?:\w+ ){0,2})(?:hate|dislike|detest|can(?:'?t|not) stand)\b/i, "not like"],
  [/(?<=^I (?:\S+ ){0,3})(?:love|enjoy|adore)\b/i, "like"],
  [/\b(?:do|does|should|must)(?:n'?t| not)\b|\bnever\b/gi, "not"],
  [/\b(is|are)n'?t\b/gi, "$1 not"],
  [/\bI'm\b/gi, "I am"],
];
const STRESS = wordSet("a an the please just really actually honestly ever again anymore now still should must");
/** Until its comma, a "not" belongs to the clause that one of these opens. */
const SUBORDINATE = wordSet("if when whenever unless until while that which who whose where whether but and or");
const termOf = memoize(50_000, readTerm);

export const assertionOf: (text: string) => Assertion = memoize(4000, readAssertion);

function readAssertion(text: string): Assertion {
  const plain = RESPELLINGS.reduce((result, [from, to]) => result.replace(from, to), text.normalize("NFC").trim());
  const assertion: Assertion = { negated: false, words: [], terms: [] };
  let [isMain, opensWithCondition] = [true, false];
  for (const token of plain.match(TOKEN) ?? []) {
    const lower = token.toLowerCase();
    const isFirst = assertion.words.length === 0;
    if (/^[,;]$/.test(token)) {
      [isMain, opensWithCondition] = [opensWithCondition || isFirst, false];
    } else if (lower === "not" && isMain) {
      assertion.negated = !assertion.negated;
    } else if ((!STRESS.has(lower) && (lower !== "always" || assertion.negated)) || (token === "A" && !isFirst)) {
      if (isFirst) opensWithCondition = /^(?:if|when|whenever|unless|for|in|on|before|after)$/.test(lower);
      if (SUBORDINATE.has(lower)) isMain = false;
      assertion.words.push(token.replace(/^["'`]+|["'`]+$/g, ""));
      assertion.terms.push(termOf(token));
    }
  }
  return assertion;
}

/** Equal for two texts only if they certainly say the same. */
export function keyOf({ negated, terms }: Assertion): string {
  return `${negated ? "-" : "+"} ${terms.join(" ")}`;
}

/** The words that two statements begin and end with, and those that each has between. */
export function differenceOf(
  a: Omit<Assertion, "negated">,
  b: Omit<Assertion, "negated">,
): Record<"before" | "first" | "second" | "after", string[]> {
  const shortest = Math.min(a.terms.length, b.terms.length);
  let [start, end] = [0, 0];
  while (start < shortest && a.terms[start] === b.terms[start]) start++;
  while (start + end < shortest && a.terms.at(-1 - end) === b.terms.at(-1 - end)) end++;
  const [first = [], second = []] = [a, b].map(({ words }) => words.slice(start, words.length - end));
  return { before: a.words.slice(0, start), first, second, after: a.words.slice(a.words.length - end) };
}

function readTerm(token: string): string {
  const bare = token.replace(/^["'`]+|["'`]+$/g, "");
  const isWord = /^\p{Ll}+$/u.test(bare) || /^(?:\p{Lu}\p{Ll}*|\p{Lu}+)$/u.test(token);
  return isWord ? uninflected(bare.toLowerCase()) : bare;
}

/** The stemmer also makes one word of "universal" and "university", so its result counts only if it took off no more than an ending. */
function uninflected(word: string): string {
  const bare = word
    .replace(/(?<=..)(?:ing|ed|(?<![su])s)$/, "")
    .replace(/(?:ie?|y|e)$/, "")
    .replace(/(.)\1$/, "$1");
  const root = stem(word);
  return root.length >= bare.length ? root : bare;
}
