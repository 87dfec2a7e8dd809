import type { EntryKind } from "@botholomew/knowledge";
import { DONE_PREFIX } from "../../../core/goals.ts";
import { splitClauses } from "../text/clauses.ts";
import { ownWords } from "../text/glosses.ts";
import { foreignWords, isForeign } from "../text/language.ts";
import { seal, unseal } from "../text/literals.ts";
import { spellOut, tidy } from "../text/sentences.ts";
import { parseTaste, type Taste } from "../text/taste.ts";
import { isContent, termOf, type Word } from "../text/words.ts";
import { CHOICES } from "../words/choices.ts";
import { NEGATIONS } from "../words/languages.ts";
import { PROFILE } from "../words/people.ts";
import { LONG_NAMES } from "../words/subjects.ts";
import { choiceIn } from "./choice.ts";
import { namingRule } from "./naming.ts";
import { stanceOf } from "./stance.ts";
import { aimOf, goalTopic, placesIn, tasteTopic, topicOf, weightyWords } from "./topic.ts";
import { isAmount, sortOf } from "./values.ts";

/**
 * What a fact is about and what it says. It comes from the text alone, so stored entries have one too. A term is a
 * word's stem, or that of its synonym.
 */
export interface Meaning {
  family: "taste" | "goal" | "foreign" | "other";
  /** Facts with the same subject are versions of one entry. */
  subject: string;
  /** Facts with the same subject and claim say the same. */
  claim: string;
  /** Where the entry goes, if its subject is new. */
  folder: string;
  name: string[];
  /** Its words as they were written, to search for. */
  words: string[];
  /** The terms of what it is for, and of what it is against. */
  affirms: string[];
  denies: string[];
  /** The terms that could be left out without changing what it is about. */
  adverbs: string[];
  /** Empty unless the subject alone leaves open what is being said of it, or for which language. */
  sorts: string[];
  /** The languages or systems for which it holds. */
  places: string[];
  /** Whether it says how names begin or end. */
  naming?: true;
  /** For a choice between known tools, the terms of the one chosen and of where it is to be used. */
  picks?: string[];
  /** For a taste: whether it ranks one thing above others, and the terms of its main noun. */
  liking?: { ranked: boolean; head: string[] };
}

type Subject = Pick<Meaning, "subject" | "name">;

const ANOTHER =
  /\b(?:(?:my|our|the|an?) (?:other|second|third)|another|(?:I|we)(?: \w+)? also|one of (?:my|our))\b|\b(?:too|as well)$/i;

const FOLDERS: Record<EntryKind, string> = {
  preference: "preferences",
  instruction: "instructions",
  decision: "decisions",
  fact: "facts",
  goal: "goals",
  lesson: "lessons",
  insight: "insights",
  procedure: "procedures",
  reflection: "reflections",
};

export function addsAnother(text: string): boolean {
  return ANOTHER.test(text.replace(/\.$/, ""));
}

export function meaningOf(kind: EntryKind, content: string): Meaning {
  const whole = tidy(seal(ownWords(content))).replace(/[.!?。！।]+$/, "");
  if (isForeign(whole)) return foreignMeaning(unseal(whole), FOLDERS[kind]);
  const text = LONG_NAMES.reduce((result, [long, short]) => result.replace(long, short), spellOut(whole));
  const { favoured, rejected } = stanceOf(text);
  const words = weightyWords(text);
  const [affirms, denies] = [terms(weightyWords(favoured)), terms(weightyWords(rejected))];
  const read = kind === "goal" ? ofGoal(text, favoured || rejected) : ofStatement(text, favoured, rejected);
  return {
    family: "other",
    claim: favoured ? key(affirms) : `not ${key(denies)}`,
    folder: FOLDERS[kind],
    words: words.map(({ plain }) => plain),
    affirms,
    denies,
    adverbs: terms(words.filter(({ tag }) => tag === "ADV")),
    sorts: [],
    places: placesIn(text),
    // Two statements are not on one subject because none was found in either.
    ...(read.name.length > 0 ? read : about(words)),
  };
}

function ofGoal(text: string, opening: string): Subject & Partial<Meaning> {
  const { favoured, rejected } = stanceOf(aimOf(text));
  const aimed = goalTopic(favoured || rejected);
  // In "I track my spending, and my goal is to keep it under 50" only the opening names the subject.
  const { subject, name } = about(aimed.length > 0 ? aimed : goalTopic(aimOf(opening)));
  const claim = key([...terms(weightyWords(text).filter(isAmount)), text.startsWith(DONE_PREFIX) ? "done" : "open"]);
  return { family: "goal", subject: `goal ${subject}`, name, claim };
}

function ofStatement(text: string, favoured: string, rejected: string): Subject & Partial<Meaning> {
  const taste = splitClauses(text).reduce<Taste | null>((found, clause) => found ?? parseTaste(clause.text), null);
  // To like Vim is not to choose it.
  const chosen = taste && !taste.ranked ? null : choiceIn(favoured);
  if (chosen) {
    const { choice, member, scope } = chosen;
    return {
      ...about(scope, choice.name),
      folder: choice.folder,
      claim: member.term,
      picks: terms([member, ...scope]),
    };
  }
  if (taste) return ofTaste(taste);
  const profile = PROFILE.find(([, wording]) => wording.test(text))?.[0];
  if (profile) return { ...about([], profile), folder: "profile" };
  const naming = namingRule(favoured);
  if (naming) {
    const { things, side, affix, place } = naming;
    const sorts = place ? [place] : [];
    return { ...about(things, side), folder: "instructions", claim: affix.plain, sorts, naming: true };
  }
  // Two bans can both hold, so what a ban forbids is part of its subject.
  const { topic, values } = topicOf(favoured || rejected, { keepValues: favoured === "" });
  // "My other dog" is not "my dog", and there may be any number of them.
  if (ANOTHER.test(text)) return about(weightyWords(text));
  return { ...about(topic), sorts: [...new Set(values.map(sortOf))].sort() };
}

function ofTaste(taste: Taste): Subject & Partial<Meaning> {
  const { likes, ranked, object } = taste;
  const topic = tasteTopic(taste);
  const things = terms(topic);
  const head = terms(tasteTopic({ ...taste, object: object.replace(/ (?:in|on|at|with|when) .*/, "") }));
  const stance = likes ? { claim: "likes", affirms: things } : { claim: "dislikes", affirms: [], denies: things };
  // "Jazz" and "jazz music" are one thing.
  const subject = key(things.filter((term) => term !== "music" || topic.length === 1));
  return { family: "taste", name: about(topic).name, subject, ...stance, liking: { ranked, head } };
}

/** With no grammar to go by, the subject is every word but negations, numbers and the names of known tools. */
function foreignMeaning(text: string, folder: string): Meaning {
  const all = foreignWords(text);
  const words = all.filter((word) => !NEGATIONS.has(word));
  const isNegative = words.length < all.length;
  const generalise = (word: string): string => CHOICES.find(({ members }) => members.test(word))?.name ?? word;
  // A number early in the sentence says which thing is meant, as in "sala 5", and one near its end is a value.
  const isValue = (word: string, at: number): boolean => /^\d/.test(word) && at >= Math.max(1, words.length - 2);
  const name = isNegative ? words : words.filter((word, at) => !isValue(word, at)).map(generalise);
  const claim = isNegative ? "not" : words.filter((word) => !name.includes(word)).join(" ");
  const [affirms, denies] = isNegative ? [[], words] : [words, []];
  return {
    family: "foreign",
    subject: key(name),
    claim,
    folder,
    name,
    words,
    affirms,
    denies,
    adverbs: [],
    sorts: [],
    places: [],
  };
}

function about(topic: Word[], ...facet: string[]): Subject {
  return {
    subject: key([...terms(topic.filter(isContent)), ...facet]),
    name: [...topic.map(({ plain }) => plain), ...facet],
  };
}

function terms(words: Word[]): string[] {
  const isPhrase = ({ form, plain }: Word): boolean => form === "literal" && plain.includes(" ");
  return [...new Set(words.flatMap((word) => (isPhrase(word) ? word.plain.split(" ").map(termOf) : word.term)))];
}

function key(terms: string[]): string {
  return [...new Set(terms)].sort().join(" ");
}
