import type { Proposal } from "../../core/proposal.ts";
import { findAnswer } from "../../distill/find-answer.ts";
import { parseProposal } from "../../distill/parse-proposal.ts";
import { modelFailure } from "../../tools/model-failures.ts";

const CALL_AS_TEXT = /<\/?(?:tool_call|function|invoke)|\[TOOL_CALLS\]|\blogical_path\b|\bmembot_write["'(]/i;
/** A model that keeps nothing is asked to say so in set words, but often finds its own. */
const FOUND_NOTHING =
  /\b(?:nothing|none)\b(?! (?:else|more|further|left|remain\w*)\b)|\bno (?:[\w-]+,? ){0,3}(?:facts?|entr(?:y|ies)|changes?|edits?|items?|memor(?:y|ies)|updates?|preferences|information)\b|(?:\bnot|n['’]t) (?:\w+ )?(?:find|found|see|contain|include|have|hold|identify) any|\bis(?: not|n['’]t) anything\b|\balready (?:stored|known|recorded|in memory)\b/i;
/** "Nothing" is a finding only if it is said of what might be kept, and not as in "nothing was reviewed". */
const OF_KEEPING =
  /\b(?:ke(?:ep|pt)|sav(?:e|ing)|stor(?:e|ing)|stag(?:e|ing)|remember|memor|record|worth|lasting|durable|new\b|not(?:e|able|ing)|add|chang|updat|propos|edit|fact|entr|item|preference|information|known|found nothing)|^\W*(?:nothing|none)\W*$/i;
const MATERIAL = "(?:transcript|conversation|thread|message|digest|brief|input|batch|material)s?";
/** The model says that it did not get to read the batch. Finding nothing in it, or a failure that it tells of, is not that. */
const UNREAD = new RegExp(
  [
    String.raw`(?:\b(?:I|we)\b(?:['’]\w+| \w+){0,2}? ?|(?:^|[.!:;,"] ?))(?:can(?:not|['’]t)|could(?: not|n['’]t)|(?:unable|not able|n['’]t able|failed) to)(?! (?:find|identify|see) any)`,
    String.raw`\b(?:I|we)\b(?: \w+)?(?: not|n['’]t) (?:yet )?(?:read|review|look|receive|get to|been given|have access)|\bran out of\b`,
    String.raw`\b(?:no|(?:not|n['’]t) (?:\w+ ){1,2}(?:any|the)) ${MATERIAL}(?: (?:to (?:review|read)|(?:was|were) (?:provided|given|included|attached|shown)|provided|here)\b|[,.;])`,
    String.raw`\b${MATERIAL} (?:\w+ ){0,3}?(?:empty|missing|unreadable|unavailable|inaccessible|garbled|corrupt\w*|truncated|too long|(?:could not|couldn['’]t|cannot|not) (?:be )?(?:read|load|open|access|provid|includ)\w*|failed to load)\b`,
    String.raw`\b(?:nothing|none(?: of \w+(?: \w+)?)?) (?:\w+ ){1,2}(?:reviewed|read|processed|analy[sz]ed)\b|\bplease (?:provide|paste|share|send|resend|try again)\b|(?:^|[.!] )(?:an? )?error(?::| occurred)`,
  ].join("|"),
  "im",
);
/** "I saved it, and none was refused" reports work, and not the lack of any. */
const CLAIMS_WORK =
  /\b(?:I|we)(?:['’]ve| have| will|['’]ll)? (?:saved?|stored?|staged?|recorded|added|remember(?:ed)?) (?!no)/i;

/**
 * The proposal in what a model or a program printed, if there is one. It need not name its brief. An empty one is none
 * if the words round it say that the batch was not read. An echo of the brief has a person's words, which say no such thing.
 */
export async function parseAnswer(text: string): Promise<Proposal | undefined> {
  const answer = findAnswer(text);
  const proposal = answer === undefined ? undefined : await parseProposal(answer);
  const isEmpty = !Object.values(proposal ?? {}).some((list) => Array.isArray(list) && list.length > 0);
  return isEmpty && !/botholomew:(?:brief|end)/i.test(text) && UNREAD.test(text) ? undefined : proposal;
}

/**
 * What a model's last words add to the items that it staged. Throws if they hold work that was never staged, or if it
 * staged nothing and does not say that it found nothing: "Done" or "I will remember that" must not mark the batch as read.
 */
export async function parseEnding(text: string, stagedAny: boolean): Promise<Proposal> {
  const proposal = await parseAnswer(text);
  if (proposal) return proposal;
  const unanswered = !FOUND_NOTHING.test(text) || !OF_KEEPING.test(text) || CLAIMS_WORK.test(text) || UNREAD.test(text);
  if (CALL_AS_TEXT.test(text) || (!stagedAny && unanswered))
    throw modelFailure("no_proposal", text.slice(0, 300) || "nothing");
  return {};
}
