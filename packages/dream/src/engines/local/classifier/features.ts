import { FUNCTION_WORDS, spellOut } from "../../../core/cues/grammar.ts";
import { memoize } from "../../../core/memoize.ts";
import { peel, splitClauses } from "../text/clauses.ts";
import { hasLiteral } from "../text/literals.ts";
import { CLASS_OF } from "../words/classes.ts";

const TOKEN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[^\s,;!?()\u3000-\u9fff]*[^\s,;!?().:\u3000-\u9fff]|[,;?]/gu;
const CODE = /[_/\\@=#<>[\]]|\w\.\w|^[-.]+\w|^[a-z]+[A-Z]/;
const TELLING = /^[A-Z]{2}|^W.|^(?:i|my|we|our|you|the|not|me|am|an?|\?|to|for)$/;
const SPEAKER = /^(?:i|me|my|we|us|our)$/;
const LENGTHS = [2, 3, 5, 8, 12, 18, 28];

/** A token as a word, with its class at the start of a clause and within one, where a capital marks a name. */
const readToken = memoize(50_000, (token) => {
  const word = wordOf(token);
  return { word, opening: classOf(word, false), within: classOf(word, /^\p{Lu}\p{Ll}/u.test(token)) };
});

/**
 * What the classifier sees of a tidy sentence: its words, their classes, how its clauses open, and its shape. Changing
 * this calls for training the weights again.
 */
export function featuresOf(sentence: string): string[] {
  const spelt = spellOut(sentence);
  const [words, classes] = read(spelt.match(TOKEN) ?? []);
  const features = new Set(words).add(`length:${LENGTHS.findIndex((most) => words.length <= most)}`);
  for (const [at, name] of classes.entries()) {
    const pair = `${name} ${classes[at + 1] ?? "$"}`;
    features.add(pair);
    if (/^[A-Z]{2}/.test(name)) features.add(name);
    if (at > 0) features.add(`${words[at - 1]} ${words[at]}`).add(`${classes[at - 1]} ${pair}`);
  }
  if (/\b[A-Z]{2,} [A-Z]{2,} [A-Z]{2,}/.test(sentence)) features.add("shouted");
  for (const [at, { text }] of splitClauses(peel(spelt).text).entries()) {
    const opening = read(text.match(TOKEN)?.slice(0, 4) ?? []);
    // A word such as "always" or "today" tells more when it is known whom the sentence is about.
    const speaker = words.some((word) => SPEAKER.test(word)) ? "own" : "none";
    for (const name of at === 0 ? new Set(classes) : [])
      if (TELLING.test(name)) features.add(`^${opening[1][0] ?? "W"}+${name}`).add(`^${speaker}+${name}`);
    for (const length of [1, 2, 3]) features.add(`^${opening[0].slice(0, length).join(" ")}`);
    for (const length of [1, 2, 3, 4]) features.add(`^${opening[1].slice(0, length).join(" ")}`);
  }
  return [...features];
}

function read(tokens: string[]): [words: string[], classes: string[]] {
  const all = tokens.map((token) => readToken(token));
  return [all.map(({ word }) => word), all.map(({ opening, within }, at) => (at === 0 ? opening : within))];
}

function wordOf(token: string): string {
  if (hasLiteral(token)) return "LITERAL";
  if (CODE.test(token)) return /\.md$/i.test(token) ? "DOCUMENT" : "CODE";
  return /^\W?\d/.test(token) ? "NUMBER" : token.toLowerCase();
}

/** A word of grammar stands for itself, and any other for its class or its shape. */
function classOf(word: string, isName: boolean): string {
  const known = CLASS_OF.get(word);
  if (known) return known;
  if (FUNCTION_WORDS.has(word) || /^(?:[A-Z]+|\W)$/.test(word)) return word;
  return isName ? "NAME" : `W${/(?:ing|ed|ly|(?<![su'])s)$/.exec(word)?.[0] ?? ""}`;
}
