import { pattern } from "../../../core/cues/list.ts";
import { classifyWording, probabilityOf } from "../classifier/model.ts";
import type { Marker } from "../text/clauses.ts";
import { spellOut } from "../text/sentences.ts";
import { lacksObject, leansOnTask, namesMoment } from "./alone.ts";
import { isAboutSelf, isBan, isErrand, isGoal, isRule, isStanding } from "./kinds.ts";
import type { Passage } from "./passages.ts";
import { isAboutPractice, isReport, namesManner, namesOccasion } from "./practice.ts";
import type { Flaw } from "./statement.ts";

interface Heard {
  passage: Passage;
  asks: boolean;
  marker: Marker | null;
  logit: number;
}

/** From these probabilities a sentence in a chat is kept the first time, by whether its form is that of something lasting. */
const SURE = { lasting: 0.42, other: 0.64, passing: 0.95 };
/** Only a thought, even with "from now on" in it. */
const MUSES = /^(?:may ?be|perhaps|I wonder)\b|^(?:it|a \w+ \w+) (?:would|might|could) be\b/i;
/** "You always use emojis" asks for the opposite of what it says. */
const COMPLAINS = /^you (?:always|never|keep|do not|did not|still)\b/i;
/** "The dialog should always open on top" says what to build. A rule is about all things of a sort, or about the work. */
const SPECIFIES = /(?:\bit|^the (?:\S+ ){0,3}\S*[^s\s]) (?:should|must|needs to|has to) (?:always|never)\b/i;
/** "Stop running the server" is about something under way, where "stop using emojis" is about a habit. */
const INTERRUPTS = /^(?:stop|quit) \w+ing (?:the|this|that|my|our) /i;
/** "The worker now listens on 8080." */
const HAS_CHANGED = /^(?!it |this |that )(?:\S+ ){1,3}now \w+s\b/i;
/** In words. */
const LONGEST_RULE = 30;
/** A person's lasting taste or a team's decision. */
const SETTLED = pattern`^(?:I (?:prefer|hate|dislike|cannot stand)|(?:my|our) goal|we (?:have )?(?:decided|agreed|settled|standardi[sz]ed|chose)
  |we (?:only |do not )?use(?! (?:the|an?|it|that|them)\b| \S*\/)|we (?:always|never)(?! \w+ed\b)|(?:this|our) (?:repo|project|codebase|team) (?:only )?uses)\b`;
/** The logits that such forms need in the midst of work, when they are rated as if said in a chat. */
const IN_WORK = { standing: -0.5, settled: 0.3, manner: 0.5, forbidden: 2.2 };

/** Why a statement may be suggested and never kept unasked, if there is a reason. */
export function flawOf(text: string, { passage, asks, marker }: Heard): Flaw | null {
  const spelt = spellOut(text);
  if (passage.doubt === "unclear") return "pasted";
  if (text.endsWith("?") || (asks && passage.setting.length > 0)) return "question";
  if (passage.setting.length > 0 && MUSES.test(spelt)) return "remark";
  if (marker === "remember" || marker === "standing") return null;
  if (lacksObject(spelt) || COMPLAINS.test(spelt)) return "fragment";
  if (passage.setting.length === 0) return null;
  // What follows a dash explains what stands before it.
  if (leansOnTask(spelt) || / [–—-] $/.test(passage.text.toLowerCase().split(text.toLowerCase())[0] ?? ""))
    return "fragment";
  // A long order that people paste into one conversation after another describes each one's task.
  if (spelt.split(" ").length > LONGEST_RULE) return "errand";
  if (isReport(spelt) && !isStanding(spelt)) return "remark";
  if (SPECIFIES.test(spelt) && !isAboutPractice(spelt.replace(/\b(?:always|never)\b/gi, ""))) return "remark";
  if (namesOccasion(spelt) && isAboutPractice(spelt)) return null;
  if (isErrand(spelt)) return "errand";
  return isRule(spelt) || isSettled(spelt) ? null : "remark";
}

/**
 * Whether a statement with no flaw is kept the first time. Nearly all that is said to an agent at work is about the task,
 * so there the words themselves must say that they last.
 */
export function isPlain(text: string, { passage, marker, logit }: Heard): boolean {
  if (marker === "remember" || marker === "standing") return true;
  const spelt = spellOut(text);
  const alone = classifyWording(text, []);
  if (isStanding(spelt) && alone >= IN_WORK.standing) return true;
  if (isForbidden(spelt) && alone >= IN_WORK.forbidden) return true;
  if (marker === "reminder" && isRule(spelt) && alone >= IN_WORK.manner) return true;
  if (isBan(spelt) && namesManner(spelt) && alone >= IN_WORK.manner) return true;
  if (passage.setting.length > 0) return isSettled(spelt) && alone >= IN_WORK.settled;
  const isPart = passage.text.includes(`${text},`);
  const isPassing = (isErrand(spelt) && !isGoal(spelt)) || namesMoment(spelt) || INTERRUPTS.test(spelt);
  const isLasting = isRule(spelt) || isAboutSelf(spelt) || HAS_CHANGED.test(spelt);
  const form = isPassing ? "passing" : isLasting ? "lasting" : "other";
  const own = marker === "reminder" ? alone : isPart ? Math.max(logit, alone) : logit;
  return probabilityOf({ logit: own, isWork: false }) >= SURE[form];
}

function isSettled(text: string): boolean {
  return SETTLED.test(text.replace(/^in (?:this|our) \w+,? /i, ""));
}

/** "Should not" is also how people describe a fault in what is being built. */
function isForbidden(text: string): boolean {
  return /\bmust not\b/i.test(text) || (/\bshould not\b/i.test(text) && isAboutPractice(text));
}
