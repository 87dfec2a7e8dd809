import { pattern } from "../../../core/cues/list.ts";
import type { SnapshotMessage } from "../../../core/snapshot.ts";
import { classifyWording, probabilityOf } from "../classifier/model.ts";
import type { Marker } from "../text/clauses.ts";
import { lacksObject, leansOnTask } from "./alone.ts";
import { isBan, isErrand, isGoal, isRule, isStanding, kindOf, opensAsRule } from "./kinds.ts";
import type { Flaw } from "./mention.ts";
import type { Passage } from "./passages.ts";
import { isAboutPractice, MANNER, OCCASION } from "./practice.ts";

/** A sentence that asks to be kept, or that the classifier has not ruled out. */
export interface Said {
  passage: Passage;
  before: Passage | undefined;
  message: SnapshotMessage;
  noted: boolean;
  zone: string;
  /** Without its lead-in. */
  text: string;
  spelt: string;
  asks: boolean;
  foreign: boolean;
  marker: Marker | null;
  logit: number;
}

/** From these probabilities a sentence in a chat is kept the first time, by its form. */
const SURE = { rule: 0.6, other: 0.7, doubtful: 0.87, errand: 0.97 };
/** Only a thought, even with "from now on" in it. */
const MUSES = /^(?:may ?be|perhaps|I wonder)\b|^(?:it|a \w+ \w+) (?:would|might|could) be\b/i;
/** "You always use emojis" asks for the opposite of what it says. */
const COMPLAINS = /^you (?:always|never|keep|do not|did not|still)\b/i;
/** "The dialog should always open on top" says what to build. A rule is about all things of a sort, or about the work. */
const SPECIFIES = /(?:\bit|^the (?:\S+ ){0,3}\S*[^s\s]) (?:should|must|needs to|has to) (?:always|never)\b/i;
/** "Stop running the server" is about something under way, where "stop using emojis" is about a habit. */
const INTERRUPTS = /^(?:stop|quit) \w+ing (?:the|this|that|my|our) /i;
/** "No need to add docs, it is a private helper" lets one case off, and would overrule the rule for all the others. */
const EXCUSES = pattern`^(?:(?:there is )?no need|(?:you |we )?(?:do not (?:need|have) to|need not)|do not (?:bother|worry))\b
  |^(?:do not|no|skip|leave)\b.*(?:,|\b(?:since|because|as)) (?:it is|its|this is|that is|they are|these are) (?:just|only|an?)\b`;
const NAMES_SPEAKER = /\b(?:I(?! (?:think|suppose|believe|know|would say)\b)|me|my|we|us|our)\b/i;
/** In words. */
const LONGEST_RULE = 30;
/** A person's lasting taste or a team's decision. */
const SETTLED = pattern`^(?:I (?:prefer|hate|dislike|cannot stand)|(?:my|our) goal|we (?:have )?(?:decided|agreed|settled|standardi[sz]ed|chose)
  |we (?:only |do not )?use(?! (?:the|an?|it|that|them)\b| \S*\/)|we (?:always|never)(?! \w+ed\b)|(?:this|our) (?:repo|project|codebase|team) (?:only )?uses)\b`;
/** The logits that such forms need, when they are rated as if said in a chat. */
const LEAST = { standing: -0.5, firm: 0.3 };

/** Why a statement may be suggested and never kept unasked, if there is a reason. */
export function flawOf(text: string, spelt: string, { passage, asks, marker }: Said): Flaw | null {
  if (passage.doubt === "unclear") return "pasted";
  if (text.endsWith("?") || (asks && passage.setting.length > 0)) return "question";
  if (MUSES.test(spelt)) return "doubted";
  if (passage.isQuestioned && (marker || kindOf(spelt, text, null) === "instruction")) return "doubted";
  if (marker === "remember" || marker === "standing") return null;
  if (lacksObject(spelt) || COMPLAINS.test(spelt)) return "fragment";
  if (EXCUSES.test(spelt) && !isStanding(spelt)) return "remark";
  if (passage.setting.length === 0) return null;
  // What follows a dash explains what stands before it.
  if (leansOnTask(spelt) || / [–—-] $/.test(passage.text.toLowerCase().split(text.toLowerCase())[0] ?? ""))
    return "fragment";
  // A long order that people paste into one conversation after another describes each one's task.
  if (spelt.split(" ").length > LONGEST_RULE) return "errand";
  if (SPECIFIES.test(spelt) && !isAboutPractice(spelt.replace(/\b(?:always|never)\b/gi, ""))) return "remark";
  if (isStanding(spelt) && !opensAsRule(spelt) && !isSettled(spelt)) return "remark";
  if (OCCASION.test(spelt) && isAboutPractice(spelt)) return null;
  if (isErrand(spelt)) return "errand";
  // A bare "should" mostly says what to build.
  const isFirm = isBan(spelt) || isStanding(spelt) || isSettled(spelt);
  return isFirm || (isRule(spelt) && isAboutPractice(spelt)) ? null : "remark";
}

/**
 * Whether a statement with no flaw is kept the first time. Nearly all that is said to an agent at work is about the task,
 * so there the words themselves must say that they last.
 */
export function isPlain(text: string, spelt: string, { passage, marker, logit, foreign }: Said): boolean {
  if (marker === "remember" || marker === "standing") return true;
  const alone = (): number => classifyWording(text, []);
  if (isStanding(spelt) && alone() >= LEAST.standing) return true;
  const isFirm = (marker === "reminder" && isRule(spelt)) || (isBan(spelt) && MANNER.test(spelt));
  if (passage.setting.length > 0)
    return (isFirm || isSettled(spelt) || /\bmust not\b/i.test(spelt)) && alone() >= LEAST.firm;
  if (isFirm && alone() >= LEAST.firm) return true;
  const isPart = passage.text.includes(`${text},`);
  // Once a discussion is going, what is not about the speaker is mostly about the world.
  const isTalk = passage.isReply && !NAMES_SPEAKER.test(spelt);
  const isOrder = (isErrand(spelt) && !isGoal(spelt)) || INTERRUPTS.test(spelt);
  const isDoubtful = foreign || (isTalk && !isBan(spelt));
  const form = isOrder ? "errand" : isDoubtful ? "doubtful" : isRule(spelt) ? "rule" : "other";
  const own = marker === "reminder" ? alone() : isPart ? Math.max(logit, alone()) : logit;
  return probabilityOf({ logit: own, isWork: false }) >= SURE[form];
}

function isSettled(text: string): boolean {
  return SETTLED.test(text.replace(/^in (?:this|our) \w+,? /i, ""));
}
