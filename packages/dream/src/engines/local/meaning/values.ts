import { isContent, isPlural, type Word } from "../text/words.ts";
import { PREPOSITIONS } from "../words/grammar.ts";
import { pattern } from "../words/list.ts";
import { RELATIONS } from "../words/people.ts";
import { ALTERNATIVES, CHOOSING_VERBS, UNITS } from "../words/subjects.ts";

const PERSON = pattern`^(?:user|${RELATIONS})$`;

/** "The standup is at 9:30" and "the standup is in Room B" both hold, because their values are of different sorts. */
type ValueSort = "amount" | "day" | "name";

/** Whether the word is the part of a statement that may change while its subject stays the same. */
export function isValue(words: Word[], index: number): boolean {
  const word = words[index];
  if (!word || !isContent(word)) return false;
  return (
    isMeasure(word, words, index) ||
    fillsRole(words, index) ||
    isVerdict(word, words, index) ||
    isWhereabouts(words, index) ||
    isNamedValue(word, words, index)
  );
}

export function isAmount({ form, lemma, plain }: Word): boolean {
  return form === "number" || form === "date" || UNITS.has(lemma) || UNITS.has(plain.replace(/s$/, ""));
}

export function sortOf(word: Word): ValueSort {
  if (word.form === "date" || /^\d{4}-\d\d-\d\d$/.test(word.plain))
    return /^(?:noon|midnight)$/.test(word.plain) ? "amount" : "day";
  return isAmount(word) ? "amount" : "name";
}

/** "Day" is a value in "twice a day", and a subject in "deploy day". */
function isMeasure(word: Word, words: Word[], index: number): boolean {
  // In "server 2 is in Rome" the number is part of a name.
  const isLabel = word.form === "number" && (words[index + 1]?.tag === "AUX" || isNumberedSubject(words, index));
  if (!isAmount(word) || isLabel) return false;
  const counts = ({ form, plain }: Word): boolean => form === "number" || /^(?:per|every|an?|at)$/.test(plain);
  return word.form !== "common" || word.plain.endsWith("ly") || words.slice(Math.max(0, index - 2), index).some(counts);
}

/** "Room 5 has…", "the gate 2 code is…": a number after the opening noun, with the verb still to come. */
function isNumberedSubject(words: Word[], index: number): boolean {
  const before = words.slice(0, index).filter(({ plain }) => !/^(?:the|my|our)$/.test(plain));
  const isVerb = ({ tag, plain }: Word): boolean => tag === "AUX" || tag === "VERB" || /^[a-z]{3,}s$/.test(plain);
  const isNoun = (word: Word): boolean => isContent(word) && word.tag !== "VERB";
  return (
    before.length > 0 &&
    before.length <= 2 &&
    before.every(isNoun) &&
    words
      .slice(index + 1, -1)
      .slice(0, 3)
      .some(isVerb)
  );
}

/** In "use Zoom for calls" the subject is the job to be done, and the tool is its value. */
function fillsRole(words: Word[], index: number): boolean {
  const verb = words.findLastIndex(({ plain }, at) => at < index && CHOOSING_VERBS.has(plain));
  const role = words.findIndex(({ plain }, at) => at > index && /^(?:for|as)$/.test(plain));
  const tool = words.slice(verb + 1, role);
  if (verb === -1 || role === -1 || tool.length > 5) return false;
  const isOneForTask = tool.length === 1 && !tool.some(isPlural) && words[role + 1]?.plain.endsWith("ing") === true;
  return (
    isOneForTask || words[role]?.plain === "as" || tool.filter(isContent).every((word) => isProper(word, undefined))
  );
}

/** The last word of "my car is red" or "the server is atlas". */
function isVerdict(word: Word, words: Word[], index: number): boolean {
  if (words.slice(index + 1).some(isContent)) return false;
  const before = words.slice(0, index).findLast(({ plain }) => plain !== "now");
  // A person can be many things at once.
  const isAboutThing = /^(?:the|our)$/.test(words[0]?.plain ?? "") && !words.some(({ plain }) => PERSON.test(plain));
  return ALTERNATIVES.has(word.plain) || (isAboutThing && before?.plain === "is" && word.tag === "NOUN");
}

/** The end of "the key is under the mat". */
function isWhereabouts(words: Word[], index: number): boolean {
  const before = words.slice(0, index).map(({ plain }) => plain);
  return /^the .* is (?:now )?(?:in|on|under|behind|inside) the(?: \S+)?$/.test(before.join(" "));
}

/** The last name is a value, unless it is the subject, describes a noun, or says where or with whom. */
function isNamedValue(word: Word, words: Word[], index: number): boolean {
  if (!isProper(word, words[index - 1]) || word.possessive) return false;
  const earlier = words.slice(0, index);
  const lead = earlier.findLast(
    ({ form, plain, tag }) => form === "common" || PREPOSITIONS.has(plain) || tag === "AUX",
  );
  const next = words.slice(index + 1).find(({ form }) => form === "common" || form === "function");
  if (!lead || next?.tag === "AUX" || (next?.form === "common" && !isAmount(next))) return false;
  const isLast = !words
    .slice(index + 1)
    .some((later, at, rest) => later.form === "name" && rest[at - 1]?.form === "function");
  const keepsCompany =
    lead.plain === "with" &&
    /^(?:an?|the|my)$/.test(words[words.indexOf(lead) - 2]?.plain ?? "") &&
    word.form === "name";
  if (!isLast || keepsCompany || (words[index - 1]?.plain === "the" && !PREPOSITIONS.has(lead.plain))) return false;
  if (lead.lemma === "use" || /^(?:for|about|of)$/.test(lead.plain)) return false;
  if (/^(?:in|on)$/.test(lead.plain)) return lead !== words[0] && !earlier.some(({ lemma }) => lemma === "use");
  return PREPOSITIONS.has(lead.plain) || lead.tag === "AUX" || word.form !== "unknown";
}

/** A word that the dictionary lacks is taken for a name, unless it is used as a plain noun, like "a docstring". */
function isProper(word: Word, before: Word | undefined): boolean {
  if (word.form !== "unknown") return word.form !== "common";
  return !isPlural(word) && !/^(?:an?|the)$/.test(before?.plain ?? "");
}
