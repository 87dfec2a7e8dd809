import { choiceIn } from "../meaning/choice.ts";
import { namingRule } from "../meaning/naming.ts";
import { type Clause, inFull } from "../text/clauses.ts";
import { namesTime } from "../text/dates.ts";
import { unseal } from "../text/literals.ts";
import { firstPart, hasCode, isAboutCodeInHand, isMaxim, namesPractice, withoutReason } from "../text/substance.ts";
import { isPlural, readWords } from "../text/words.ts";
import { AUTHORING_VERBS, COMMON_APIS, NAMED_THINGS, WORK_STEPS } from "../words/code.ts";
import { ADDRESSING, EVERY_TIME, IDIOMS, PERMISSION, PROGRAM_VERBS } from "../words/cues.ts";
import { pattern } from "../words/list.ts";
import { asCommand, withoutAssurance } from "./command.ts";
import { type DropReason, explicit, implied, type Setting, type Statement } from "./statement.ts";

const IDIOM = pattern`^${IDIOMS}\b`;
const OPENS_ALWAYS = /^(?:always|never|do not ever)\b/i;
const HOLDS_ALWAYS = pattern`\b${EVERY_TIME}\b`;
const ASKS_PERMISSION = pattern`\b${PERMISSION}\b`;

/** "No emojis in commit messages." */
const BARE_BAN = /^no (?:more )?(?:[\w.-]+ ){0,2}[\w.-]+(?:s|ing)(?: (?:in|on|at|after|before|for) .+|,? ever)?$/i;
/** "No `any`, look up the types." */
const SHORT_BAN = /^no(?: [^\s,]+){1,3}(?:$|, )/i;
const UNWANTED = /^I (?:do not (?:ever )?|never )want (?:to see )?any (.+)/i;
const CORRECTION = pattern`^(?:do not|no|avoid|(?:stop|quit) \w+ing|use (?:\S+ ){1,4}not)\b
  |\b(?:instead of|rather than)\b|, (?:not|no|never) `;

const FORBIDS = pattern`^(?:no|avoid|do not ${AUTHORING_VERBS})\b`;
const API = String.raw`\x60?${COMMON_APIS}(?:\(\))?\x60?`;
const BANS_API = pattern`^(?:no|avoid|do not use) ${API}(?:$| (?:in|for) \w+s$)`;
const FOR_A_KIND = / (?:in|for) (?:all )?[a-z]+s$/;
/** Captures what is arranged: "keep functions small", "put tests next to the source, not apart". */
const ARRANGES =
  /^(?:keep (\w+)s (?:small|short|pure|simple|thin|flat|focused)\b|put (\w+)s (?:in|next to|beside|under|at) .+, not )/i;
const REJECTS_API = pattern`\b(?:not|instead of|rather than|over) ${API}(?:$|,| (?:in|for|directly)\b)`;
/** "Run the linter before committing", "only commit files you changed". */
const ROUTINE = pattern`\b(?:before|after) ${WORK_STEPS}(?: them)?$|\bwhenever you\b
  |\b(?:to|in|for|on) all (?:of )?your (?:code\b|(?:\w+ )?(?:functions|methods|classes|modules|scripts|tests|commits))
  |^only (?:commit|push|stage|merge) (?!the\b)`;

/** How the assistant is to talk, which is never meant for one reply. */
const MANNER = pattern`^(?:
  (?:keep|make) (?:all )?(?:your|the|all) (?:answers|replies|responses|messages|summaries)
  |(?:call|address|refer to) me(?! (?:at|on|when|if|back))
  |(?:do not|stop|only|quit) ${ADDRESSING})\b`;

/** "When writing tests", as against "when writing the test". */
const HABITUAL_SCOPE = /^(?:when(?:ever)?|before|after) \w+ing (?!the\b|this\b|that\b|it\b)\w/i;
/** "If the list is empty", as against "if I ask". */
const PROGRAM_SCOPE = /^(?:if|when|in|for) (?!I\b|you\b|we\b|\w+ing\b)/i;
const PROGRAM_BEHAVIOUR = pattern`^(?:always|never) ${PROGRAM_VERBS} (?!.*\b
  (?:me|my|us|our|you|your|password|key|token)\b)`;
const PROCEDURE = /\b(?:(?:before|after)(?= )|without|unless|by hand|manually|directly)\b/i;

/** Commands: rules for the assistant, corrections that may turn out to be rules, and one-off requests. */
export function readCommand(said: Clause, { insistent }: Setting): Statement | DropReason | null {
  if (IDIOM.test(said.text)) return "no_cue";
  if (withoutAssurance(said.text) !== said.text) return null;
  const ban = said.text.replace(UNWANTED, "no $1");
  const text = BARE_BAN.test(ban) || (SHORT_BAN.test(ban) && rulesOutPractice(ban)) ? ban : asCommand(said.text);
  if (text === null) return null;
  if (said.marker !== "remember" && isMaxim(text)) return "vague";
  const clause = { ...said, text };
  const content = inFull(clause);
  const rule = (cue: string): Statement => explicit("instruction", content, cue);
  const inHand = isAboutCodeInHand(content) && !/ ever$/i.test(text);
  if (/^(?:whenever|every time) you /i.test(said.scope)) return rule("a standing instruction");
  if (said.marker === "standing" || (said.marker === "hinted" && !inHand)) return rule("a standing instruction");
  if (namingRule(content)?.general || MANNER.test(text)) return rule("a convention");
  if (PROGRAM_SCOPE.test(said.scope) && (hasCode(content) || /^if/i.test(said.scope))) return "request";
  if (OPENS_ALWAYS.test(text)) {
    const isAboutProgram = !said.marker && !PROCEDURE.test(content) && (inHand || describesBehaviour(text));
    return isAboutProgram
      ? implied("instruction", content, "a rule about the code in hand", 0.5)
      : rule("a standing instruction");
  }
  if (/^you are not (?:supposed|allowed) to /i.test(said.text) && !inHand) return rule("a rule about permission");
  if (rulesOutPractice(text) || arrangesKind(text) || (isRoutine(text) && !inHand)) return rule("a convention");
  if (inHand && !(insistent && /^(?:stop|quit) /i.test(text))) return "request";
  if (ASKS_PERMISSION.test(text)) return rule("a rule about permission");
  if (holdsAlways(content) || /^make (?:it )?a (?:habit|rule) /i.test(said.text)) return rule("a standing instruction");
  if (/^remember to /i.test(said.text) && isErrand(text))
    return explicit("fact", inFull(said), "something to remember");
  if (said.marker || /^remember to /i.test(said.text)) return rule("a standing instruction");
  if (isHabitual(said.scope)) return rule("a convention");
  return readCorrection(text, content, insistent);
}

function readCorrection(text: string, content: string, insistent: boolean): Statement | DropReason {
  const corrects = CORRECTION.test(text);
  // To be told to stop, the assistant must have made a habit of it.
  const stopsHabit = /^(?:stop|quit) \w+ing /i.test(text) && (!hasCode(text) || /\bevery(?:thing|where)\b/i.test(text));
  if (stopsHabit || (insistent && (corrects || /^use\b/i.test(text))))
    return explicit("instruction", content, "a correction made before");
  if (choiceIn(text)) {
    const cue = "a choice between tools";
    return corrects ? explicit("instruction", content, cue) : implied("instruction", content, cue, 0.75);
  }
  return corrects ? implied("instruction", content, "a correction", hasCode(text) ? 0.4 : 0.75) : "request";
}

/** "No inline imports" and "use pathlib, not os.path" are about how code is written, and not about one edit. */
function rulesOutPractice(text: string): boolean {
  const ban = firstPart(withoutReason(text));
  if (FORBIDS.test(ban))
    return (namesPractice(ban) || BANS_API.test(unseal(ban))) && !isAboutCodeInHand(ban.replace(" in the code", ""));
  if (!/^(?:use|prefer) /i.test(text) || !CORRECTION.test(text) || isAboutCodeInHand(text)) return false;
  return REJECTS_API.test(unseal(text)) || (hasCode(text) && FOR_A_KIND.test(text)) || namesPractice(text);
}

function arrangesKind(text: string): boolean {
  const [, kept, put] = ARRANGES.exec(text) ?? [];
  return NAMED_THINGS.has(kept ?? put ?? "");
}

function isRoutine(text: string): boolean {
  return ROUTINE.test(text) && !/:|\b(?:this|these|it|then)\b/i.test(text);
}

function describesBehaviour(text: string): boolean {
  return PROGRAM_BEHAVIOUR.test(text) && !readWords(text).some((word) => isPlural(word) || word.form === "name");
}

/** "Always" deep inside a request, as in "check that it always works", is not said to the assistant. */
function holdsAlways(content: string): boolean {
  const text = withoutReason(content);
  const marker = HOLDS_ALWAYS.exec(text);
  return (
    marker !== null &&
    !/ (?:Always|Never) \p{Lu}/u.test(text) &&
    (marker.index === 0 || !/\b(?:that|if|why|so|sure|it|they|which|is|are|should|will)\b/i.test(text))
  );
}

/** One thing to do, which is worth keeping but is no rule. */
function isErrand(text: string): boolean {
  return namesTime(text) || (/^\w+ (?:the|my) /i.test(text) && !PROCEDURE.test(text));
}

function isHabitual(scope: string): boolean {
  return HABITUAL_SCOPE.test(scope) && !hasCode(scope) && readWords(scope).some(isPlural);
}
