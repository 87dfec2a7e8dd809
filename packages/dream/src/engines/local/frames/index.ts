import { type Clause, inFull } from "../text/clauses.ts";
import { HYPOTHETICAL, THIS_TIME } from "../words/cues.ts";
import { pattern } from "../words/list.ts";
import { readConstraint } from "./constraints.ts";
import { readCitedRule, readConvention } from "./conventions.ts";
import { readDecision, readLesson } from "./decisions.ts";
import { readFinish, readGoal } from "./goals.ts";
import { readMarked } from "./marked.ts";
import { readNotice } from "./notices.ts";
import { readPersonal } from "./personal.ts";
import { readCommand } from "./rules.ts";
import type { DropReason, Frame, Setting, Statement } from "./statement.ts";
import { readState } from "./states.ts";
import { readTaste } from "./tastes.ts";
import { readWithdrawal } from "./withdrawals.ts";

export const SUPPOSES = pattern`^(?:\w+,? )?${HYPOTHETICAL}\b`;
const LIMITED = pattern`\b${THIS_TIME}\b`;
const CONDITIONAL = /^(?:if|when|unless)\b/i;

/** The first that knows a clause decides. */
const FRAMES: Frame[] = [
  readWithdrawal,
  readTaste,
  readConstraint,
  readGoal,
  readCitedRule,
  readCommand,
  readConvention,
  readFact,
  readMarked,
  readFinish,
];

export function recognise(clause: Clause, setting: Setting): Statement | DropReason {
  if (SUPPOSES.test(inFull(clause))) return "hypothetical";
  if (!clause.marker && LIMITED.test(inFull(clause))) return "this_time";
  const result = FRAMES.reduce<ReturnType<Frame>>((found, frame) => found ?? frame(clause, setting), null) ?? "no_cue";
  const isAsked = clause.marker === "remember" || clause.marker === "standing";
  const isKept = typeof result !== "string" && result.explicit && !result.descriptive;
  return isAsked && !isKept ? (readMarked(clause) ?? result) : result;
}

export function readFact(clause: Clause): Statement | null {
  if (CONDITIONAL.test(clause.scope)) return null;
  return readLesson(clause) ?? readPersonal(clause) ?? readNotice(clause) ?? readDecision(clause) ?? readState(clause);
}
