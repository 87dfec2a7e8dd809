import { findAnswer } from "../../domain/find-answer.ts";
import { modelFailure } from "../../domain/model-failures.ts";
import { parseProposal } from "../../domain/parse-proposal.ts";
import type { Proposal } from "../../domain/proposal.ts";

/** A model is asked to end with one short sentence. */
const LONGEST_ENDING = 600;
const CALL_AS_TEXT = /<\/?(?:tool_call|function|invoke)|\[TOOL_CALLS\]|\blogical_path\b|\bmembot_write["'(]/i;
const NO_ANSWER =
  /^\W*(?:error|sorry|unfortunately|i(?:['’]m| am) (?:sorry|unable|not able)|i (?:can(?:not|['’]t)|won['’]t))\b|^\s*(?:[-*•]|\d+\.) |[?:]\s*$/im;
const FOUND_NOTHING = /\b(?:nothing|anything|none|no (?:new |lasting |durable )?(?:facts?|entries|changes))\b/i;

/**
 * What a model's last words add to the items that it staged. Throws if they hold work that was never staged, or show
 * that it did not do the work: taking either for "nothing to keep" would mark the batch as read.
 */
export async function parseEnding(text: string, stagedAny: boolean): Promise<Proposal> {
  const answer = findAnswer(text);
  if (answer !== undefined) {
    const { brief: _, ...proposal } = await parseProposal(answer);
    return proposal;
  }
  const unanswered = !FOUND_NOTHING.test(text) && (text.length > LONGEST_ENDING || NO_ANSWER.test(text));
  if (CALL_AS_TEXT.test(text) || (!stagedAny && unanswered)) throw modelFailure("no_proposal", text.slice(0, 300));
  return {};
}
