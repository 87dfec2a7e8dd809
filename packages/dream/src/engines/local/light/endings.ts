import { pattern } from "../../../core/cues/list.ts";
import { verbLemma } from "../text/words.ts";
import { RULE_NOUNS } from "../words/cues.ts";
import type { Mention } from "./mention.ts";

export type Ending = Pick<Mention, "act" | "kind" | "content">;

const KEPT = `(?:${RULE_NOUNS}|goal|instruction|preference|requirement|restriction|ban)`;
const CANCEL = "(?:forget(?: about)?|scrap|drop|cancel|I (?:take back|withdraw))";

/** Each captures what is withdrawn. */
const WITHDRAWALS = [
  pattern`^${CANCEL} (?:what I (?:said|told you)|(?:the|that|my|our) ${KEPT}) (?:earlier )?(?:about|on|to|that|of|against) (.+)`,
  pattern`^${CANCEL} (?:the|that|my|our) (.+) ${KEPT}$`,
  pattern`^(?:the|that|my|our) ${KEPT} (?:about|on|to|that|against) (.+?) (?:no longer applies|is (?:gone|lifted|dropped|withdrawn))$`,
  /^(?:you|we|I) no longer (?:need|have|want|plan) (?:you )?to (.+)/i,
  /^(?:(?:you|we|I) do not (?:need|have|want)(?: you)?|(?:there is )?no need) to (.+?) (?:anymore|any longer)$/i,
  /^(?:you can stop|I (?:have given|gave|am giving) up(?: on)?) (.+)/i,
];
/** Captures what was forbidden. "You can push now" is leave for one push, and lifts nothing. */
const PERMISSION = /^(?:you (?:can|may)|it is (?:fine|ok|okay) to|feel free to) (.+) again$/i;
const DONE = /^(?:I|we) (?:have )?(?:just |finally |successfully |officially )*(\w+) (.+)/i;

/** Words that take back a rule or a goal. The content is what they take back, and starts "Never" if it is a ban. */
export function readWithdrawal(text: string): Ending | null {
  // What follows a comma may be a reason, but after these words it is an exception.
  if (/, .*\b(?:but|except|unless|only|if|when|for|in)\b/i.test(text)) return null;
  const main = text.replace(/, .*/, "");
  const [withdrawn, permitted] = [
    WITHDRAWALS.map((each) => each.exec(main)?.[1]).find(Boolean),
    PERMISSION.exec(main)?.[1],
  ];
  const content = withdrawn ?? (permitted && `Never ${permitted}`);
  return content ? { act: "withdraw", kind: "instruction", content } : null;
}

/** News of something done, as "run the marathon" for "I finally ran the marathon". It matters only if that is a goal. */
export function readFinish(text: string): Ending | null {
  const [, verb = "", object] = DONE.exec(text) ?? [];
  const isPast = /^(?!am|are|was|were|had|did)\w+(?<!ing)$/.test(verb) && verbLemma(verb) !== verb.toLowerCase();
  return isPast ? { act: "finish", kind: "goal", content: `${verbLemma(verb)} ${object}` } : null;
}
