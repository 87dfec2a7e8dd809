import { asCommand } from "../frames/command.ts";
import type { Clause } from "../text/clauses.ts";
import { isBareVerb } from "../text/words.ts";

const TOPIC =
  /^(?:for|as for|regarding|when it comes to|when \w+ing) (?:all |the |your |any )*((?!I\b|you\b)[\w -]+)$/i;
const STAND_IN = /\b(?:they|them)\b|\b(?:the|their) (names?)\b/i;
const GAPPED =
  /^((?:always |never )?\w+) (.+? (with|for|in|to|as) \S+(?: \S+){0,2}?)(?<!,),? and ((?:(?!and )\S+ ){1,5}?\3 .+)$/i;
const SECOND_COMMAND = /^(.+[^\s,]),? and ((\w+) (?:all|your|every|(?:the )?\w+ names) .+)$/i;
const SECOND_VERDICT =
  /^(I .+?),? and ((?:\w+ly |just )?(?:liked|loved|hated|enjoyed|love|hate|dislike|cannot stand) .+)$/i;

/** Fills in what a clause leaves unsaid, and parts two statements that share their first words. */
export function expand(clause: Clause): Clause[] {
  const [, first, second] = SECOND_VERDICT.exec(clause.text) ?? [];
  if (first && second)
    return [
      { ...clause, text: first },
      { ...clause, text: `I ${second}`, joiner: " and " },
    ];
  const whole = withTopic(clause);
  const command = asCommand(whole.text);
  if (!command) return [whole];
  const [, left, right, rightVerb = ""] = SECOND_COMMAND.exec(command) ?? [];
  const lead = /^(?:always|never|do not) /i.exec(command)?.[0] ?? "";
  if (left && right && isBareVerb(rightVerb) && left.split(" ").length > 3 && !/^(?:never|do)/i.test(lead)) {
    return [
      { ...whole, text: left },
      { ...whole, text: lead + right, joiner: " and " },
    ];
  }
  // "Use tabs for Go and spaces for Python" is two rules, which may change separately.
  const [, verb, one, , other = ""] = GAPPED.exec(command) ?? [];
  if (!verb || /^(?:it|them|then|[a-z]+ (?:it|them|the|a))\b/.test(other)) return [whole];
  return [
    { ...whole, text: `${verb} ${one}` },
    { ...whole, text: `${verb} ${other}`, joiner: " and " },
  ];
}

/** "For branches, start them with x" becomes "start branches with x". */
function withTopic(clause: Clause): Clause {
  const topic = TOPIC.exec(clause.scope)?.[1];
  const [standIn, name] = STAND_IN.exec(clause.text) ?? [];
  if (!topic || !standIn || !/s$/.test(topic)) return clause;
  const phrase = name && !/names$/.test(topic) ? `${topic.replace(/s$/, "")} names` : topic;
  return { ...clause, scope: "", text: clause.text.replace(STAND_IN, phrase) };
}
