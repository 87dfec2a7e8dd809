import { pattern } from "../../../core/cues/list.ts";
import { classifyWording, probabilityOf } from "../classifier/model.ts";
import type { Marker } from "../text/clauses.ts";
import { spellOut } from "../text/sentences.ts";
import { lacksObject, leansOnTask, namesMoment } from "./alone.ts";
import { isAboutSelf, isErrand, isRule, isStanding } from "./kinds.ts";
import type { Passage } from "./passages.ts";
import type { Flaw } from "./statement.ts";

interface Heard {
  passage: Passage;
  asks: boolean;
  marker: Marker | null;
  logit: number;
}

/** From these probabilities a sentence in a chat is kept the first time, by whether its form is that of something lasting. */
const SURE = { lasting: 0.42, other: 0.64, passing: 0.85 };
/** Only a thought, even with "from now on" in it. */
const MUSES = /^(?:maybe|perhaps|I wonder)\b|^(?:it|a \w+ \w+) (?:would|might|could) be\b/i;
/** In words. */
const LONGEST_RULE = 30;
/** A person's lasting taste or a team's decision. */
const SETTLED = pattern`^(?:I (?:prefer|hate|dislike|cannot stand)|(?:my|our) goal|we (?:have )?(?:decided|agreed|settled|standardi[sz]ed|chose)|we (?:only |always |never )use)\b`;
/** The logits that such forms need in the midst of work, when they are rated as if said in a chat. */
const IN_WORK = { standing: 0, settled: 0.3, forbidden: 2.2 };

/** Why a statement may be suggested and never kept unasked, if there is a reason. */
export function flawOf(text: string, { passage, asks, marker }: Heard): Flaw | null {
  const spelt = spellOut(text);
  if (passage.doubt === "unclear") return "pasted";
  if (text.endsWith("?") || (asks && passage.setting.length > 0)) return "question";
  if (passage.setting.length > 0 && MUSES.test(spelt)) return "remark";
  if (marker === "remember" || marker === "standing") return null;
  if (lacksObject(spelt)) return "fragment";
  if (passage.setting.length === 0) return null;
  // What follows a dash explains what stands before it.
  if (leansOnTask(spelt) || / [–—-] $/.test(passage.text.toLowerCase().split(text.toLowerCase())[0] ?? ""))
    return "fragment";
  // A long order that people paste into one conversation after another describes each one's task.
  if (isErrand(spelt) || spelt.split(" ").length > LONGEST_RULE) return "errand";
  return isRule(spelt) || SETTLED.test(spelt) ? null : "remark";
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
  if (/\b(?:must|should) not\b/i.test(spelt) && alone >= IN_WORK.forbidden) return true;
  if (passage.setting.length > 0) return SETTLED.test(spelt) && alone >= IN_WORK.settled;
  const isPart = passage.text.includes(`${text},`);
  const isPassing = isErrand(spelt) || namesMoment(spelt);
  const form = isPassing ? "passing" : isRule(spelt) || isAboutSelf(spelt) ? "lasting" : "other";
  const own = marker === "reminder" ? alone : isPart ? Math.max(logit, alone) : logit;
  return probabilityOf({ logit: own, isWork: false }) >= SURE[form];
}
