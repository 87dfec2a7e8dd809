import { FUNCTION_WORDS, spellOut } from "../../../core/cues/grammar.ts";
import { peel, splitClauses } from "../text/clauses.ts";
import { hasLiteral } from "../text/literals.ts";
import { CLASS_OF } from "../words/classes.ts";

const TOKEN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[^\s,;!?()\u3000-\u9fff]*[^\s,;!?().:\u3000-\u9fff]|[,;?]/gu;
const CODE = /[_/\\@=#<>[\]]|\w\.\w|^[-.]+\w|^[a-z]+[A-Z]/;
const TELLING = /^[A-Z]{2}|^W.|^(?:i|my|we|our|you|the|not|me|am|an?|\?|to|for)$/;
const SPEAKER = /^(?:i|me|my|we|us|our)$/;
const LENGTHS = [2, 3, 5, 8, 12, 18, 28];

/**
 * What the classifier sees of a tidy sentence: its words, their classes, how its clauses open, and its shape. Changing
 * this calls for training the weights again.
 */
export function featuresOf(sentence: string): string[] {
  const spelt = spellOut(sentence);
  const [words, classes] = read(spelt.match(TOKEN) ?? []);
  const classPairs = pairs([...classes, "$"]);
  const features = [
    ...words,
    ...pairs(words),
    ...classes.filter((name) => /^[A-Z]{2}/.test(name)),
    ...classPairs,
    ...classPairs.slice(1).map((pair, at) => `${classes[at]} ${pair}`),
    `length:${LENGTHS.findIndex((most) => words.length <= most)}`,
  ];
  if (/\b[A-Z]{2,} [A-Z]{2,} [A-Z]{2,}/.test(sentence)) features.push("shouted");
  for (const [at, { text }] of splitClauses(peel(spelt).text).entries()) {
    const opening = read(text.match(TOKEN)?.slice(0, 4) ?? []);
    // A word such as "always" or "today" tells more when it is known whom the sentence is about.
    const subjects = [opening[1][0] ?? "W", words.some((word) => SPEAKER.test(word)) ? "own" : "none"];
    for (const name of at === 0 ? classes.filter((each) => TELLING.test(each)) : [])
      features.push(...subjects.map((subject) => `^${subject}+${name}`));
    for (const length of [1, 2, 3]) features.push(`^${opening[0].slice(0, length).join(" ")}`);
    for (const length of [1, 2, 3, 4]) features.push(`^${opening[1].slice(0, length).join(" ")}`);
  }
  return [...new Set(features)];
}

function read(tokens: string[]): [words: string[], classes: string[]] {
  const words = tokens.map(wordOf);
  return [words, words.map((word, at) => classOf(word, at > 0 && /^\p{Lu}\p{Ll}/u.test(tokens[at] ?? "")))];
}

function wordOf(token: string): string {
  if (/^[a-z]+$/.test(token)) return token;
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

function pairs(tokens: string[]): string[] {
  return tokens.slice(1).map((token, at) => `${tokens[at]} ${token}`);
}
