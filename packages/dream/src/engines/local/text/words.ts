import model from "wink-eng-lite-web-model";
import winkNLP, { type ItsFunction } from "wink-nlp";
import { FUNCTION_WORDS, MONTHS, NUMBERS, PREPOSITIONS, WEEKDAYS } from "../words/grammar.ts";
import { pattern } from "../words/list.ts";
import { SYNONYMS } from "../words/subjects.ts";
import { hasLiteral, unseal } from "./literals.ts";

export interface Word {
  /** As it stands in the sealed text. */
  text: string;
  /** In lower case, without quotation marks or a possessive ending. */
  plain: string;
  lemma: string;
  /** What is compared: the same for a word's inflections and synonyms. */
  term: string;
  /** A Universal Dependencies tag, such as NOUN. */
  tag: string;
  /** `code` is an identifier, path or address; `unknown` is any other word that the dictionary lacks. */
  form: "function" | "common" | "name" | "literal" | "code" | "number" | "date" | "unknown";
  possessive: boolean;
}

const WORD = /[^\s,;!?()]*[^\s,;!?().:]|[,;]/gu;
const GROUPED_DIGITS = /(?<=\d),(?=\d{3})/g;
const NUMBER = pattern`^(?:[$€£~<>v]?\d[\d.:/-]*(?:%|k|m|h|am|pm|st|nd|rd|th|km|kg|gb|mb|mg|ml|px|ms|x)?|${NUMBERS})$`;
const DATE = pattern`^(?:${WEEKDAYS}s?|(?!may)${MONTHS}|noon|midnight)$`;
const CODE = /[_/\\@=#<>[\]]|\w\.\w|^[-.]+\w|^[a-z]+[A-Z]|^[A-Z][a-z]+[A-Z]\w+[A-Z]/;
const STAND_INS: Partial<Record<Word["form"], string>> = { name: "London", number: "5", date: "Monday" };
const CANONICAL = new Map(SYNONYMS.flatMap(([first = "", ...rest]) => rest.map((word) => [word, first] as const)));

const nlp = winkNLP(model, ["pos"]);
// @ts-expect-error wink-nlp declares `lemma` and `stem` with parameters that its own `out` does not accept.
const its: Record<"pos" | "lemma" | "stem", ItsFunction<string>> = nlp.its;
const dictionary = nlp.readDoc("");
/** Holds only words of the dictionary, which bounds it. */
const stems = new Map<string, string>();

/** Splits sealed text into tagged words. Commas and semicolons count as function words. */
export function readWords(text: string): Word[] {
  const tokens = text.replace(GROUPED_DIGITS, "").match(WORD) ?? [];
  const words = tokens.map((token, index) => classify(token, index));
  const tagged = tag(words.map(standIn));
  return words.map((word, index) => {
    const { tag = "X", lemma = word.plain } = tagged[index] ?? {};
    if (word.form === "common" && !word.plain.includes("-")) return { ...word, tag, lemma, term: termOf(lemma) };
    return { ...word, tag, term: word.form === "literal" ? word.plain : termOf(word.plain) };
  });
}

/** Whether the word can open a command. */
export function isBareVerb(token: string): boolean {
  const word = token.toLowerCase();
  if (!isKnown(word) || FUNCTION_WORDS.has(word) || PREPOSITIONS.has(word)) return false;
  const verb = tag(["I", "will", word, "things"])[2];
  return verb?.tag === "VERB" && (verb.lemma === word || !/(?:[^s]s|ed|ing)$/.test(word));
}

/** The dictionary form of a verb such as "using" or "ran". */
export function verbLemma(token: string): string {
  const word = token.toLowerCase();
  return isKnown(word) ? (tag(["I", "have", word, "the", "things"])[2]?.lemma ?? word) : word;
}

export function isContent(word: Word): boolean {
  return word.form !== "function";
}

export function isPlural(word: Word): boolean {
  return word.tag !== "ADJ" && /[^su']s$/.test(word.plain) && word.form !== "function" && word.form !== "literal";
}

export function termOf(word: string): string {
  const singular = word.replace(/(?<=\p{L}{2}[^sui])s$/u, "");
  const canonical = CANONICAL.get(word) ?? CANONICAL.get(singular) ?? singular;
  if (!isKnown(canonical)) return canonical;
  const stem = stems.get(canonical) ?? String(nlp.readDoc(canonical).tokens().out(its.stem)[0]);
  stems.set(canonical, stem);
  return stem;
}

export function isKnown(word: string): boolean {
  return /^[a-z]+$/.test(word) && !dictionary.isOOV(word);
}

function classify(text: string, index: number): Word {
  const possessive = /(?:'s|s')$/.test(text);
  const bare = possessive ? text.replace(/'s?$/, "") : text;
  const plain = (hasLiteral(bare) ? unseal(bare).replace(/^["'`]|["'`]$/g, "") : bare).toLowerCase();
  return { text, plain, lemma: plain, term: plain, tag: "X", form: formOf(bare, plain, index), possessive };
}

function formOf(text: string, plain: string, index: number): Word["form"] {
  if (hasLiteral(text)) return "literal";
  if (text === "New" && index > 0) return "name";
  if (FUNCTION_WORDS.has(plain) || PREPOSITIONS.has(plain) || !/[\p{L}\p{N}]/u.test(text) || plain === "let") {
    return "function";
  }
  if (NUMBER.test(plain)) return "number";
  if (DATE.test(plain) || (text === "May" && index > 0)) return "date";
  if (CODE.test(text)) return "code";
  const known = plain.split("-").every(isKnown);
  if (/^\p{Lu}/u.test(text) && (index > 0 || !known)) return "name";
  return known ? "common" : "unknown";
}

/** The tagger's vocabulary grows with every new word that it sees, so it is shown only words that it has. */
function standIn({ form, plain }: Word): string {
  if (form === "function") return plain === "i" ? "I" : plain === "cannot" ? "can" : isKnown(plain) ? plain : ",";
  return form === "common" ? (plain.split("-").at(-1) ?? plain) : (STAND_INS[form] ?? "widget");
}

function tag(words: string[]): { tag: string; lemma: string }[] {
  const tokens = nlp.readDoc(words.join(" ")).tokens();
  const [tags, lemmas, values] = [tokens.out(its.pos), tokens.out(its.lemma), tokens.out()];
  let next = 0;
  return words.map((word) => {
    const first = next;
    for (let length = 0; length < word.length && next < values.length; next++) length += values[next]?.length ?? 0;
    return { tag: String(tags[first]), lemma: String(lemmas[first]) };
  });
}
