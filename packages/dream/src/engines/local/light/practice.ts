// In the midst of work, what tells of how the work is always done from what belongs to one task. All take text that is spelt out.
import { wordSet } from "@botholomew/base";
import { FUNCTION_WORDS } from "../../../core/cues/grammar.ts";
import { pattern } from "../../../core/cues/list.ts";
import { CLASS_OF } from "../words/classes.ts";

const PRACTICE = /^(?:STEP|UPKEEP|WHOLE|RULE|ALWAYS|USUALLY|SPAN)$/;
const BARE_STEP = wordSet(`
  commit push merge merged pr prs pull request open create make change changes main master continue proceed go ahead run
  review fix test git ok done whats next recent current latest`);
/** An order names the occasions on which it holds, as "commit after each phase" does. */
export const OCCASION: RegExp = pattern`\b(?:(?:after|before|on|with|in) (?:each|every)|(?:after|before|on) any|for every|one \w+ per|only (?:if|when)
  |before (?:(?:you|we) (?:commit|push|merge|open|release)|(?!proceeding|continuing)\w+ing))\b`;
/** A ban with one of these forbids a way of doing a thing, and so outlasts the task. A bare ban may be for this once. */
export const MANNER: RegExp = pattern`\b(?:without (?:my|me|asking|checking)|unless (?:I|asked|told)|directly|manually|by hand|(?:to|on|into) (?:main|master)
  |in (?:our|this) (?:app|repo|project|codebase)|(?:in|to) (?:commits|PRs|(?:commit|PR) \w+))\b`;

/** Whether it names a part of the process, such as commits, tests or the whole project, and not only the thing being built. */
export function isAboutPractice(text: string): boolean {
  return wordsOf(text).some((word) => PRACTICE.test(CLASS_OF.get(word) ?? ""));
}

/** Whether it only asks for the next usual step, as "commit and push" does, which no agent needs to remember. */
export function isBareStep(text: string): boolean {
  return (
    !/\b(?:not|never|no|always|only|before|after|first|I)\b/i.test(text) &&
    wordsOf(text).every((word) => BARE_STEP.has(word) || FUNCTION_WORDS.has(word))
  );
}

export function saysHow(text: string): boolean {
  return [OCCASION, MANNER, /\b(?:ensure|make sure|before|until|by default|yourself)\b/i].some((each) =>
    each.test(text),
  );
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}
