import { isBareVerb, verbLemma } from "../text/words.ts";
import { COMMAND_WRAPPERS } from "../words/cues.ts";
import { FINITE_VERBS, PASSING_STATES, SUBORDINATORS } from "../words/grammar.ts";
import { pattern } from "../words/list.ts";

const WRAPPER = pattern`^(always |never )?${COMMAND_WRAPPERS},? `;
const PROHIBITION =
  /^(?:I (?:do not|never) (?:ever )?want you to|try not to|(?:can|could) you(?: please)? not|you (?:cannot|may not|(?:should|must) not|are not (?:supposed|allowed) to)|not to|let's not)(?: just)? /i;
const ASSURANCE =
  /^(always )?(?:ensure|make sure)(?: that)? (?=.*\b(?:should|must|always|never|(?:start|end|begin)s? with)\b)/i;
const INCEPTIVE = pattern`^(?:start|begin|be|would you mind|I (?:recommend|suggest)
  |(?:get into|adopt|make) (?:the|a) habit of) (always |never )?(\w+ing) (?!with\b)`;
const BANNED_DOING = /^do not be (\w+ing) /i;
const WISHED = /^(\w+ed) (?=before|first|me\b)/i;
/** A word that the tagger does not take for a verb is one all the same in "never flush the cache". */
const UNLISTED_VERB = pattern`^(?!(?:in|on|at|for|with|${PASSING_STATES}|${FINITE_VERBS}) )
  [a-z-]+(?<!ed|en|ing|[^s]s|ly) (?:it|them|the|an?|my|our|your|any|all)\b`;
const LEAD = /^(?:(?:always|never|only|do not|ever|just|first) )*/i;
/** "Test files are…" opens with a word that could be a verb, but goes on to the real one. */
const FINITE = pattern`^(?:(?!\b${SUBORDINATORS}\b)[^,])*?\s${FINITE_VERBS}\s`;

/** The clause as a bare command ("I'd like you to use tabs" gives "use tabs"), or null if it is none. */
export function asCommand(text: string): string | null {
  if (PROHIBITION.test(text)) return asCommand(text.replace(PROHIBITION, "do not "));
  const banned = BANNED_DOING.exec(text)?.[1];
  if (banned) return text.replace(BANNED_DOING, `do not ${verbLemma(banned)} `);
  if (WRAPPER.test(text)) return asCommand(text.replace(WRAPPER, "$1"));
  const gerund = INCEPTIVE.exec(text)?.[2];
  if (gerund && isBareVerb(verbLemma(gerund))) return asCommand(text.replace(INCEPTIVE, `$1${verbLemma(gerund)} `));
  const wished = WISHED.exec(text)?.[1];
  if (wished) return asCommand(text.replace(WISHED, `${verbLemma(wished)} `));
  const lead = LEAD.exec(text)?.[0] ?? "";
  const [verb = "", ...rest] = text.slice(lead.length).split(" ");
  if (/^(?:be|have|let)$/i.test(verb) && !/^(?:you|we|I)$/.test(rest[0] ?? "")) return text;
  if (/^do not $/i.test(lead) || (/^do$/i.test(verb) && lead !== "")) return text;
  if (/^(?:always|never) $/i.test(lead) && UNLISTED_VERB.test(text.slice(lead.length))) return text;
  if (!isBareVerb(verb.replace(/,$/, "")) || rest.length === 0) return null;
  return lead === "" && FINITE.test(text) ? null : text;
}

/** "Ensure that names end with x" says no more than "names end with x". */
export function withoutAssurance(text: string): string {
  const bare = text.replace(WRAPPER, "$1");
  return ASSURANCE.test(bare) ? bare.replace(ASSURANCE, "") : text;
}
