// Whether a statement would make sense to someone who reads nothing else, a month later. All take text that is spelt out.

import { FUNCTION_WORDS } from "../../../core/cues/grammar.ts";
import { pattern } from "../../../core/cues/list.ts";
import { REASON, SETTING } from "../../../core/cues/pronouns.ts";
import { unmask } from "../text/literals.ts";
import { EMPTY_WORDS, FOR_NOW } from "../words/cues.ts";

const WORD = /[^\s,;!?()]*[^\s,;!?().:]/g;
/** Words that point to something else in the conversation. */
const POINTS = pattern`\b(?:the (?:above|former|latter|rest(?! of)|others|same(?! \w)|following)|(?:as|like|see|described|mentioned) (?:above|below|before|earlier)
  |as (?:discussed|agreed|planned|well|I (?:said|asked))|accordingly|(?:option|approach|variant|plan) [a-d\d])\b|\b(?:above|below|instead|either|there|ones?)$|\([^)]*$
  |\bthe (?:file|function|method|line|script)(?! (?!should|must|is|directly|and)\w)\b|^(?:should|must|is|was|instead|as|like|which|because)\b`;
/** A version, an issue, a commit, a line or a dated file ties what is said in the midst of work to its occasion. */
const PARTICULAR =
  /\bv?\d+\.\d+\.\d|#\d|\b(?:PR|issue|phase|step|story|task|line|item) \d|\d{4}-\d\d-\d\d[\w.-]|\b(?=\w*\d)[\da-f]{7,40}\b/i;
/** What the speaker saw, did, thinks or is about to do. */
const NARRATES =
  /^I (?:also |just |vaguely )?(?:will|am \w+ing|was|had|\w*did|got|ran|have \w+ed|\w+ed|saw|see|remember|recall|think|guess)\b/i;
/** At the end of a standing rule, "here" is the project, and after a whole clause the rest point back into the rule. */
const OWN_ENDING = /(?<=^(?:always|never) \S+ .+) here$|(?<=^(?:always|never) (?:\S+ ){4,}\S+) (?:instead|ones?)$/i;
const TEMPORARY = pattern`\b${FOR_NOW}\b`;

/** Whether the words name nothing, as "follow a specific convention" and "I prefer 2" do not. */
export function isVague(text: string): boolean {
  const isEmpty = (word: string): boolean => /^(?:\d\d?|[a-z]|\P{L}*\P{N})$/u.test(word) && !/\p{Co}|\d{3}/u.test(word);
  const words = text.replace(REASON, "").toLowerCase().match(WORD) ?? [];
  return words.every((word) => FUNCTION_WORDS.has(word) || isEmpty(word) || EMPTY_WORDS.has(word.replace(/s$/, "")));
}

export function isTemporary(text: string): boolean {
  return TEMPORARY.test(text);
}

/** Whether something said in the midst of work needs that work to be understood. */
export function leansOnTask(text: string): boolean {
  const main = text.replace(REASON, "").replace(OWN_ENDING, "");
  const demonstratives = [...main.matchAll(/\b(?:this|these|those|(?<!^we .*)here)\b ?(\w*)/gi)];
  return (
    PARTICULAR.test(unmask(text)) ||
    NARRATES.test(text) ||
    POINTS.test(main) ||
    demonstratives.some(([, next = ""]) => !SETTING.test(next))
  );
}

/** "Never lowercase" does not say what, and nor does "before we open a PR". */
export function lacksObject(text: string): boolean {
  return /^(?:always|never|do not|stop) [^\s,;]+(?:$|[,;]| [–—-] )|^(?:before|after) (?:we|you) \w+(?: an? \w+)?$/i.test(
    text,
  );
}
