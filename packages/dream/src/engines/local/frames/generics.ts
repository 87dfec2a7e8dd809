import { choiceIn } from "../meaning/choice.ts";
import { isAboutCodeInHand, isConcrete, isMaxim } from "../text/substance.ts";
import { isBareVerb, isContent, isPlural, readWords } from "../text/words.ts";
import {
  ARRANGING_VERBS,
  AUTHORITIES,
  CUSTOM_VERBS,
  DUTY_VERBS,
  ENDING_VERBS,
  LASTING,
  LIFE_EVENTS,
  RECURRING,
} from "../words/generics.ts";
import { pattern } from "../words/list.ts";
import { described, type Statement } from "./statement.ts";

/** Opens with no subject that could be understood later, or does not assert anything. */
const UNFIT = pattern`^(?:it|its|this|that|these|those|they|there|he|she|you|your|if|when|what|which|how|why|let's|not)\b
  |\b(?:would|could|might|may|should|will|was|were|can|want\w*|have to|hope|think|feel|you|your|(?:is|are|am) \w+ing)\b`;
const HAS_VERB = /\S (?:is|are|has|have|do|does|\w+ed|\w+s) \S|^(?:I|we) /i;
const LASTS = pattern`\b${LASTING}\b`;
const RECURS = pattern`\b${RECURRING}\b`;
const ROUTINE = pattern`^(?:${RECURRING} )?(?:I|we) (?!\w+ed\b|\w+ly\b|have (?!an? )|want|need|try|had|like|love|hate|enjoy|tend|remember|am)|\b(?:is|are) (?:closed|open|due|off|on|every)\b`;
const LIMITS_TIME =
  /^(?:I|we) (?:do not|never|only) (?:take|do|work|book|schedule|answer|travel|fly)\b.* (?:before|after|on|past) /i;

/** Captures a subject, which has to be a kind of thing. */
const ARRANGED = pattern`^((?:\S+ ){1,5}?)(?:always |all |only |now )?${ARRANGING_VERBS}s?\b`;
const SETTLED = /^((?:\S+ ){1,3}?)(?:is|are) (?:always \S+ in\b|(?!everywhere)\S+(?: \S+)? now$)|^(new \w+s )are \S+$/i;
const UNIVERSAL = /^(?:any|anything|every|everything|all) (?!the\b|of\b|my\b|this\b|these\b)/i;

const CUSTOMS = [
  pattern`^we ${CUSTOM_VERBS} `,
  pattern`^(?:the |our )?${AUTHORITIES} (?:only (?:allows|accepts|permits|supports)|(?:does not|never) (?:allow|accept|permit)
    |forbids|bans|has no (?:\w+ )?(?:access|internet|network))\b`,
  /^nothing (?:else )?(?:gets|goes|ships|is ever) /i,
];
/** Beside the name of a known tool, these say that it is the one in use. */
const SPEAKS_OF_TOOL = pattern`\b${ARRANGING_VERBS}s?\b|\b(?:is|are) (?:on |in )?\S+ now$|^we(?: have)? finished (?:moving|migrating)`;
const DEFINES =
  /^(?:[Ww]hen|[Ii]f) I say .+ I mean |^\S+(?: \S+)? is what we call |^[A-Z]{2,} (?:stands|is short) for /;
const ENDED = pattern`^we(?: have)? ${ENDING_VERBS} (?!it\b|them\b|the (?:process|server|job)$)`;
const LIFE_EVENT = pattern`^I(?: have)?(?: just| now)? ${LIFE_EVENTS}\b`;
/** Captures a person's name. */
const STAFFING = pattern`^(\S+) (?:(?:has )?(?:left|joined) (?:the|our) (?:company|team|firm)|(?:has )?(?:taken|took) over
  |(?:has )?taken up|(?:now )?${DUTY_VERBS} .+ now$|now ${DUTY_VERBS})`;

/**
 * A plain statement that its grammar shows to be lasting: its subject is a kind of thing, its time comes round again,
 * or it tells of a change that is not undone.
 */
export function readGeneric(text: string): Statement | null {
  if (DEFINES.test(text)) return described("fact", text, "a definition");
  if (UNFIT.test(text.replace(LASTS, "")) || !isLasting(text)) return null;
  return isMaxim(text) || isAboutCodeInHand(text) ? null : described("fact", text, "a statement of how things are");
}

function isLasting(text: string): boolean {
  if (LASTS.test(text)) return HAS_VERB.test(text) && !opensWithVerb(text);
  if ((RECURS.test(text) && ROUTINE.test(text)) || LIMITS_TIME.test(text)) return true;
  if ([...CUSTOMS, ENDED, LIFE_EVENT].some((wording) => wording.test(text))) return true;
  if (/^\p{Lu}\p{Ll}+$/u.test(STAFFING.exec(text)?.[1] ?? "")) return true;
  if (SPEAKS_OF_TOOL.test(text) && choiceIn(text)) return true;
  const arranged = ARRANGED.exec(text)?.[1];
  if (arranged && UNIVERSAL.test(arranged)) return true;
  if (arranged) return isKind(arranged) && (isConcrete(text) || /, not | (?:always|only) /.test(text));
  const [, settled, fresh] = SETTLED.exec(text) ?? [];
  return isKind(settled ?? fresh ?? "") && !readWords(text).some(({ tag }, at) => at > 1 && /^(?:ADJ|VERB)$/.test(tag));
}

/** A bare plural, such as "new routes". */
export function isKind(phrase: string): boolean {
  const words = readWords(phrase.replace(/^(?:all )?(?:new )?/i, ""));
  return words.every(isContent) && words.slice(-1).some(isPlural);
}

function opensWithVerb(text: string): boolean {
  const [first = "", second = ""] = text.split(" ");
  return isBareVerb(first) && !/^(?:is|are|\w+s)$/.test(second);
}
