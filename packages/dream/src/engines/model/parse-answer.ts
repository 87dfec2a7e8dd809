import type { Proposal } from "../../core/proposal.ts";
import { findAnswer } from "../../distill/find-answer.ts";
import { parseProposal } from "../../distill/parse-proposal.ts";
import { modelFailure } from "../../tools/model-failures.ts";

const CALL_AS_TEXT = /<\/?(?:tool_call|function|invoke)|\[TOOL_CALLS\]|\blogical_path\b|\bmembot_write["'(]/i;
/** A model that keeps nothing is asked to say so in set words, but often finds its own. */
const FOUND_NOTHING =
  /\b(?:nothing|none)\b(?! (?:else|more|further|left|remain\w*)\b)|\bno (?:[\w-]+,? ){0,3}(?:facts?|entr(?:y|ies)|changes?|edits?|items?|memor(?:y|ies)|updates?|preferences|information)\b|(?:\bnot|n['’]t) (?:\w+ )?(?:find|found|see|contain|include|have|hold|identify) any|\bis(?: not|n['’]t) anything\b|\balready (?:stored|known|recorded|in memory)\b/i;
/** "I saved it, and none was refused" reports work, and not the lack of any. */
const CLAIMS_WORK =
  /\b(?:I|we)(?:['’]ve| have| will|['’]ll)? (?:saved?|stored?|staged?|recorded|added|remember(?:ed)?) (?!no)/i;

/** The proposal in what a model or a program printed, if there is one. It need not name its brief. */
export async function parseAnswer(text: string): Promise<Proposal | undefined> {
  const answer = findAnswer(text);
  return answer === undefined ? undefined : parseProposal(answer);
}

/**
 * What a model's last words add to the items that it staged. Throws if they hold work that was never staged, or if it
 * staged nothing and does not say that it found nothing: "Done" or "I will remember that" must not mark the batch as read.
 */
export async function parseEnding(text: string, stagedAny: boolean): Promise<Proposal> {
  const proposal = await parseAnswer(text);
  if (proposal) return proposal;
  const unanswered = !FOUND_NOTHING.test(text) || CLAIMS_WORK.test(text);
  if (CALL_AS_TEXT.test(text) || (!stagedAny && unanswered))
    throw modelFailure("no_proposal", text.slice(0, 300) || "nothing");
  return {};
}
