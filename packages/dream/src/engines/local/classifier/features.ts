import { peel, splitClauses } from "../text/clauses.ts";
import { hasLiteral } from "../text/literals.ts";
import { spellOut } from "../text/sentences.ts";
import { CLASS_OF } from "../words/classes.ts";
import { FUNCTION_WORDS } from "../words/grammar.ts";

const TOKEN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[^\s,;!?()\u3000-\u9fff]*[^\s,;!?().:\u3000-\u9fff]|[,;?]/gu;
const CODE = /[_/\\@=#<>[\]]|\w\.\w|^[-.]+\w|^[a-z]+[A-Z]/;
const LENGTHS = [2, 3, 5, 8, 12, 18, 28];

/**
 * What the classifier sees of a tidy sentence: its words, their classes, how its clauses open, and its shape. Changing
 * this calls for training the weights again.
 */
export function featuresOf(sentence: string): string[] {
  const spelt = spellOut(sentence);
  const tokens = spelt.match(TOKEN) ?? [];
  const [words, classes] = [tokens.map(wordOf), tokens.map(classOf)];
  const telling = classes.filter((name) =>
    /^[A-Z]{2}|^W.|^(?:i|my|we|our|you|the|not|me|am|an?|\?|to|for)$/.test(name),
  );
  const features = [
    ...words,
    ...grams(words, 2),
    ...classes.filter((name) => /^[A-Z]{2}/.test(name)),
    ...grams([...classes, "$"], 2),
    ...grams([...classes, "$"], 3),
    `length:${LENGTHS.findIndex((most) => tokens.length <= most)}`,
  ];
  if (/\b[A-Z]{2,} [A-Z]{2,} [A-Z]{2,}/.test(sentence)) features.push("shouted");
  for (const [at, { text }] of splitClauses(peel(spelt).text).entries()) {
    const opening = text.match(TOKEN)?.slice(0, 4) ?? [];
    // A word such as "always" or "today" tells more when it is known whom the sentence is about.
    if (at === 0) features.push(...telling.map((name) => `^${classOf(opening[0] ?? "", 0)}+${name}`));
    for (const length of [1, 2, 3]) features.push(`^${opening.slice(0, length).map(wordOf).join(" ")}`);
    for (const length of [1, 2, 3, 4]) features.push(`^${opening.slice(0, length).map(classOf).join(" ")}`);
  }
  return [...new Set(features)];
}

function wordOf(token: string): string {
  if (hasLiteral(token)) return "LITERAL";
  if (CODE.test(token)) return /\.md$/i.test(token) ? "DOCUMENT" : "CODE";
  return /^\W?\d/.test(token) ? "NUMBER" : token.toLowerCase();
}

/** A word of grammar stands for itself, and any other for its class or its shape. */
function classOf(token: string, index: number): string {
  const word = wordOf(token);
  const known = CLASS_OF.get(word);
  if (known) return known;
  if (FUNCTION_WORDS.has(word) || /^(?:[A-Z]+|\W)$/.test(word)) return word;
  if (index > 0 && /^\p{Lu}\p{Ll}/u.test(token)) return "NAME";
  return `W${/(?:ing|ed|ly|(?<![su'])s)$/.exec(word)?.[0] ?? ""}`;
}

function grams(tokens: string[], length: number): string[] {
  return tokens.slice(length - 1).map((_, at) => tokens.slice(at, at + length).join(" "));
}
