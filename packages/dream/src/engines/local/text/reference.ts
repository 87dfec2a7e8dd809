import { pattern } from "../words/list.ts";
import { hasLiteral } from "./literals.ts";
import { parseTaste } from "./taste.ts";
import { readWords, verbLemma, type Word } from "./words.ts";

const PRONOUN = pattern`^(?:it|them|him|her|(?:that|this|those|these) (?:one|book|movie|film|album|show|place|band
  |genre)s?)(?: there)?$`;
const POSSESSED = /^(?:his|her|their|its) /i;
const PERSONAL = /^(?:him|her|his)\b/i;
/** "Never do that again." */
const BANS_DEED = pattern`\b(?:please )?(?:(?:never|do not ever) do (?:that|this|it)(?: again)?
  |do not do (?:that|this|it) (?:ever )?again)\b`;
/** "Why did you delete the logs?" Captures the verb and its object. */
const DEED = pattern`\b(?:why (?:are|did|do|would) you|you (?:just|keep)|you(?= \w+ed )) (?:keep )?(\w+) ([^,;?!]+?)
  (?: again)?(?:[,;?!]|\.?$|\. )`;
const NO_THING = /^(?:this|that|these|those|your?|how|what|why|to)\b/i;
const OWN_THING = /\b(?:track|watch|cut|reduce|limit|with|on|of) (my \w+(?: \w+)?)(?: in check| under control)?$/;

/** The thing in a clause that a later pronoun would most likely mean. */
export function thingMentioned(text: string): string | null {
  const object = parseTaste(text)?.object;
  if (object !== undefined) return isReference(object) || NO_THING.test(object) ? null : object;
  const words = readWords(text);
  const title = words.find(({ form }) => form === "literal");
  return title?.text ?? firstName(words) ?? OWN_THING.exec(text)?.[1] ?? null;
}

/** The phrase itself, or what it refers back to. Null if that is not known. */
export function resolve(phrase: string, mentioned: string[]): string | null {
  if (!isReference(phrase)) return phrase;
  // "His style" stands for the person, who is the subject of the fact.
  const isPerson = (thing: string): boolean => /\p{Lu}/u.test(thing) && !hasLiteral(thing);
  const found = mentioned.findLast((thing) => !PERSONAL.test(phrase) || isPerson(thing));
  return found === undefined || (POSSESSED.test(phrase) && !isPerson(found)) ? null : found;
}

/** "Why are you using sudo? Never do that" becomes "Never use sudo". */
export function withDeed(sentence: string, before: string): string {
  const ban = BANS_DEED.exec(sentence);
  const [, verb, object] = DEED.exec(ban?.index === 0 ? before : sentence) ?? [];
  return ban && verb ? `Never ${verbLemma(verb)} ${object}.` : sentence;
}

function isReference(phrase: string): boolean {
  return phrase === "" || PRONOUN.test(phrase) || POSSESSED.test(phrase);
}

function firstName(words: Word[]): string | undefined {
  const start = words.findIndex(({ form }) => form === "name");
  const end = words.findIndex(({ form }, index) => index > start && form !== "name");
  const name = start === -1 ? [] : words.slice(start, end === -1 ? undefined : end);
  // One capitalised word before a noun only describes it, as in "an Italian restaurant".
  if (name.length === 0 || (name.length === 1 && words[end]?.tag === "NOUN" && !name[0]?.possessive)) return undefined;
  return name.map(({ text }) => text.replace(/'s$/, "")).join(" ");
}
