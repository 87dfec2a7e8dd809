import { explicit } from "../frames/statement.ts";
import { meaningOf } from "../meaning/meaning.ts";
import { PLACE, SELECTS } from "../meaning/naming.ts";
import { AFFIX, affixesIn, bareAffix, sideIn, thingsIn } from "../text/affixes.ts";
import { unseal } from "../text/literals.ts";
import type { Sentence } from "../text/sentences.ts";
import { FROM_NOW_ON, RULE_NOUNS } from "../words/cues.ts";
import { pattern } from "../words/list.ts";
import { quoteSpanning, type Reading } from "./reading.ts";

/** A clause that is longer than the plain rule by more than this has talk in it. */
const MOST_EXTRA = 45;

/** Without one of these, "add a prefix to all files" is a job to be done once, and "tags start with v" a remark. */
const GENERALISES = pattern`\b(?:nam(?:es?|ing)|your|we|our|team|always|whenever|every|any|habit|consisten\w+|should|must
  |would|${FROM_NOW_ON}|${RULE_NOUNS}s?|is now|now\W*$|chang\w+|(?:pre|suf)fix(?:es)? for)(?!\w)`;
const ASKS_POLITELY =
  /\b(?:can|could|would|will) you\b|\byou could\b|^how about\b|, (?:ok|okay|alright|right|understood|got it)\?$/i;

/**
 * A naming rule may be put in any words, and spread over sentences. Takes the readings of the last sentence, and
 * where they do not give its rule plainly, puts the rule in set words instead: "Start method names with 'm_'".
 */
export function withNamingRules(readings: Reading[], sentences: Sentence[], message: string): Reading[] {
  return namingRules(sentences, message).reduce((result, rule) => {
    const about = result.filter(({ clause }) => clause.includes(rule.affix));
    if (about.some((reading) => statesPlainly(reading, rule.content))) return result;
    if (about.some(({ result }) => result === "pasted" || result === "this_time" || result === "secret")) return result;
    const statement = explicit("instruction", rule.content, "a convention");
    const others = result.filter((reading) => !about.includes(reading) && !onlyLeadsIn(reading));
    return [...others, { quote: rule.quote, clause: rule.content, result: statement }];
  }, readings);
}

function namingRules(sentences: Sentence[], message: string): { affix: string; content: string; quote: string }[] {
  const last = sentences.at(-1);
  if (!last || !AFFIX.test(last.text) || SELECTS.test(last.text)) return [];
  if (last.text.endsWith("?") && !ASKS_POLITELY.test(last.text)) return [];
  const earlier = sentences.slice(0, -1);
  return affixesIn(last.text).flatMap((affix) => {
    const source = affix.things ? last : earlier.findLast(({ text }) => thingsIn(text).length > 0);
    const quote = source && quoteSpanning(message, source.quote, last.quote);
    if (!source || !quote) return [];
    const said = sentences
      .slice(sentences.indexOf(source))
      .map(({ text }) => text)
      .join(" ");
    const things = affix.things ?? thingsIn(source.text).at(-1);
    const side = affix.side ?? sideIn(said) ?? sideShownBy(affix.text, said);
    if (!side || !GENERALISES.test(said)) return [];
    const place = PLACE.exec(last.text)?.[1];
    const content = `${place ? `In ${place}, ` : ""}${side} ${things} with ${affix.text}`;
    return [{ affix: affix.text, content, quote }];
  });
}

/** In talk of names, "m_" can only be a prefix. */
function sideShownBy(affix: string, said: string): "start" | "end" | undefined {
  const bare = bareAffix(affix);
  if (!/\bnam(?:es?|ing)\b/i.test(said) || bare.startsWith("_") === bare.endsWith("_")) return undefined;
  return bare.endsWith("_") ? "start" : "end";
}

function statesPlainly({ result }: Reading, rule: string): boolean {
  if (typeof result === "string" || !result.explicit || result.kind !== "instruction") return false;
  const [said, meant] = [meaningOf("instruction", unseal(result.content)), meaningOf("instruction", unseal(rule))];
  const isOneRule = result.content.split(AFFIX).length === 3 && !result.content.includes(";");
  return (
    isOneRule &&
    result.content.length <= rule.length + MOST_EXTRA &&
    said.subject === meant.subject &&
    said.claim === meant.claim
  );
}

/** "Stop using 'a_' for methods" adds nothing to the rule that follows it. */
function onlyLeadsIn({ clause }: Reading): boolean {
  return AFFIX.test(clause) && affixesIn(clause).length === 0;
}
