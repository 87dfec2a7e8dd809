import { choiceIn } from "../meaning/choice.ts";
import type { Clause } from "../text/clauses.ts";
import { resolve } from "../text/reference.ts";
import { isAboutCodeInHand, isVague } from "../text/substance.ts";
import { parseTaste, type Taste } from "../text/taste.ts";
import { isContent, readWords } from "../text/words.ts";
import { pattern } from "../words/list.ts";
import { GENERIC_DEFINITES, TASTE_CARRIERS } from "../words/tastes.ts";
import { type DropReason, explicit, implied, type Setting, type Statement } from "./statement.ts";

const CARRIER = pattern`^(?:${TASTE_CARRIERS} )+`;
const WHAT_IT_DOES =
  /^(?:how|the way) (.+?) (?:often |always |can )?(?:makes?|explores?|feels?|looks?|sounds?|handles?|works?)\b/i;
/** Objects that point into the conversation. */
const REACTION = pattern`^(?:this|that|these|those|your|you|how|what|where|why|our|it(?! when| if)|in|them|both|either
  |(?:option|approach|version|plan|number) \w$|to (?:think|say|admit|know|ask|break)|not to$
  |the (?:way|fact|sound|look|idea|first|second|third|last|latter|former|new|old|other))\b`;
/** Said of what the assistant has just suggested. */
const APPROVAL = pattern`^the (?:(?:idea|sound|look|thought|concept) of
  |.*\b(?:ideas?|suggestions?|recipes?|options?|tips?|theme|recommendations?)\b)`;
const FAVOURITE = pattern`^my (?:all-time |absolute |new |current )?(?:least )?
  (?:favou?rite|preferred|go-to) (?!so far|part|one)[\w -]{2,30} (?:is|are|has to be) (?!that\b|how\b|when\b|the way)`;
/** "I take my coffee black." */
const USUAL = /^I (?:(?:always|never) want (?!to\b)|(?:always |usually )?(?:take|drink) my (?:coffee|tea) )/i;
/** "I want my reports in PDF." */
const WISH = pattern`^I (?:only |always |never )?(?:do not want|want|like|prefer) (?:all )?(?:my|your) (?:\w+ )?
  (?:answers|replies|responses|summaries|emails|reports)\b`;

/** What the speaker likes, dislikes, or has stopped liking. */
export function readTaste(clause: Clause, { mentioned }: Setting): Statement | DropReason | null {
  if ([FAVOURITE, WISH, USUAL].some((wording) => wording.test(clause.text)))
    return explicit("preference", clause.text, "a preference");
  if (/^I would (?:rather|prefer)(?: that| if)? you\b/i.test(clause.text)) return null;
  const taste = parseTaste(clause.text);
  if (!taste) return null;
  const object = resolve(subjectOfPraise(taste.object), mentioned);
  if (object === null) return "dangling";
  if (taste.likes && taste.when === "now" && APPROVAL.test(object)) return "this_time";
  const thing = object.replace(CARRIER, "");
  if (REACTION.test(thing) || isVague(thing) || isAboutCodeInHand(thing)) return "this_time";
  const words = readWords(`like ${thing}`).slice(1);
  const named = words.some(({ form, plain }) => form === "name" || form === "literal" || /\d0s$/.test(plain));
  if (taste.when === "once" && !named) return "this_time";
  // Having once disliked something says nothing about today.
  if (taste.when === "formerly" && !taste.likes) return "no_cue";
  // "After seeing it again" tells how a taste came about, and does not limit it.
  const scope = /^(?:after|as for|regarding)\b/i.test(clause.scope) ? "" : clause.scope;
  const content = [scope && `${scope},`, word(taste, object)].join(" ").trim();
  const pointsBack =
    /^(?:the|something) |\b(?:more|less) /i.test(thing) && !words.some(({ plain }) => GENERIC_DEFINITES.has(plain));
  if (
    (pointsBack && !named && !choiceIn(content)) ||
    /^am leaning/.test(taste.verb) ||
    words.filter(isContent).length > 12
  ) {
    return implied("preference", content, "a remark on something in the conversation", 0.3);
  }
  return explicit("preference", content, taste.when === "formerly" ? "a change of taste" : "a preference");
}

/** To like how westerns look is to like westerns. */
function subjectOfPraise(object: string): string {
  const subject = WHAT_IT_DOES.exec(object)?.[1];
  return subject && /^(?!the |a |it|this|that|you|they|these|those)\S+(?: \S+){0,2}s$/i.test(subject)
    ? subject
    : object;
}

function word({ when, verb, complement, object: said }: Taste, object: string): string {
  if (when === "formerly" || said === "") return `I no longer like ${object}`;
  return `I ${verb} ${object} ${complement}`.trim();
}
