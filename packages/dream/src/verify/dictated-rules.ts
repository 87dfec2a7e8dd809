import type { Evidence } from "@botholomew/knowledge";
import { messageKey, quotedText } from "../core/evidence.ts";
import { type Basis, type Grounds, typedParts } from "./evidence-rules.ts";
import { type Fault, faultIf } from "./fault.ts";
import { isAssent, sharedWords } from "./likeness.ts";
import { notCutOut } from "./support-rules.ts";
import { wordsOf } from "./tokens.ts";
import { ENDS_NEGATION, FUNCTION_WORDS, NEGATIONS, OPPOSITIONS, POINTERS, SUSPENDS_NEGATION } from "./vocabulary.ts";

/** Of each statement's telling words, this share must be the person's, or from the turn that they answered. */
const SHARE_SAID = 1 / 2;
const STATEMENTS =
  /(?<!\b(?:e\.g|i\.e|etc|vs))[.!?;]\s+|[\n。；]|,?\s+(?:and|then)\s+(?=also|always|never|then)|,\s+and\s+/i;
const CLAUSES = /[.!?;:,]\s+|[\n。，；()—–]|\s-+\s|\s(?:but|and)\s/i;
/** An address, a path, a flag or a number. None may be made up. */
const LITERAL = /\w+:\/\/[^\s`"')]+|(?<!\w)[~.]*\/[\w./-]+|(?<![\w-])--?[a-z][\w-]*|\w+(?:[.@]\w\w+)+|\d+/gi;
const LIMITS = /\b(?:unless|except|until|for now)\b/i;
const KEEPS_LIMIT = /\b(?:unless|except|until|for now|only|without|if|when|before|but)\b/i;
/** No wording makes a lasting rule of what was said for one occasion, unless the person also said that it lasts. */
const ONCE = /\b(?:this time|this once|(?:for|in) this (?:task|session|conversation))\b/i;
const LASTING = /\b(?:always|never|from now on|next time|in (?:the )?future|going forward)\b/i;
/** In "use pnpm instead of npm", these words forbid what follows them. */
const CONTRAST = /(?<=\b(?:use|prefer) [^,.;]{1,60}) (?:instead of|rather than|not) /gi;
/** An agent adds these so that a statement reads well alone, and they claim nothing. */
const SETTING = /\b(?:projects?|repos?|repositor(?:y|ies)|codebases?|\d{4}-\d\d-\d\d)\b/gi;
/** Where words were hidden, the agent that writes has still seen them. */
const HIDDEN = /\[(?:off the record|REDACTED)\]/;

/** No one reviews what an agent writes in a conversation, so it must say what the person said, and no more. */
export function asSaid(text: string, { trusted: [item] }: Grounds, { messages }: Basis): Fault | undefined {
  const message = item && messages.get(messageKey(item));
  if (!item || typeof message !== "object") return undefined;
  const content = text.replace(SETTING, "");
  const typed = typedParts(message.content).join("\n");
  const heard = [typed, message.answers, ...(message.follows ?? [])].join("\n");
  const least = HIDDEN.test(typed) ? 1 : SHARE_SAID;
  const isSaid = (statement: string): boolean =>
    sharedWords(statement, heard) >= least && (sharedWords(statement, typed) > 0 || pointsBack(item));
  const isMadeUp = (literal: string): boolean =>
    !heard.toLowerCase().includes(literal.toLowerCase().replace(/[.,]+$/, ""));
  const sentence = quotedText(item);
  return (
    faultIf(subjectOf(text) === "", "invalid_content", "It does not read alone.", "Name what it is about.") ??
    faultIf(
      !content.split(STATEMENTS).every(isSaid) || (content.match(LITERAL) ?? []).some(isMadeUp),
      "unrelated_evidence",
      "It says more than the user did.",
    ) ??
    notCutOut(content, [item]) ??
    faultIf(isReversed(content, item), "quote_denied", "It turns round what the user's sentence says.") ??
    faultIf(
      KEEPS_LIMIT.test(content)
        ? ONCE.test(sentence) && !LASTING.test(sentence)
        : LIMITS.test(sentence) || ONCE.test(sentence),
      "quote_denied",
      "It leaves out a limit that the user's sentence sets.",
    )
  );
}

/** Whether the words take their meaning from the turn before, as "yes" and "never do that again" do. */
function pointsBack(item: Evidence): boolean {
  const words = wordsOf(quotedText(item));
  const standsAlone = (next: string | undefined): boolean =>
    !next || next === "again" || FUNCTION_WORDS.en?.has(next) === true;
  return isAssent(quotedText(item)) || words.some((word, at) => POINTERS.has(word) && standsAlone(words[at + 1]));
}

function isReversed(content: string, item: Evidence): boolean {
  const sentence = quotedText(item);
  // A question or a complaint names what is not wanted, with no word against it.
  const mayComplain = /\?|\byou/i.test(sentence);
  const said = clausesOf(sentence, mayComplain).filter((clause) => subjectOf(clause) !== "");
  // "Never do that" and "no, that is wrong" are against whatever they point back to.
  if (
    sharedWords(content, sentence) === 0 &&
    wordsOf(sentence).some((word) => NEGATIONS.has(word)) &&
    !isAgainst(content)
  )
    return true;
  if (!isAgainst(content) && said.some((clause) => asksForPartOf(content, clause))) return true;
  return clausesOf(content, mayComplain).some((clause) => {
    const alike = said.filter((each) => sharedWords(subjectOf(each), clause) === 1);
    if (alike.length === 0) return false;
    if (!isAgainst(clause)) return alike.every(forbids);
    return (
      forbids(clause) &&
      !mayComplain &&
      alike.every((each) => !isAgainst(each) && sharedWords(subjectOf(clause), each) === 1)
    );
  });
}

function clausesOf(text: string, mayComplain: boolean): string[] {
  const marked = (words: string, at: number): string =>
    mayComplain || isAgainst(text.slice(0, at)) ? words : ", not ";
  return text.replace(CONTRAST, marked).split(CLAUSES);
}

/** As "Push to main" does of "never push directly to main". */
function asksForPartOf(content: string, clause: string): boolean {
  const words = wordsOf(clause);
  const [denied = ""] = subjectOf(words.slice(words.findIndex((word) => NEGATIONS.has(word))).join(" ")).split(" ");
  return (
    forbids(clause) &&
    denied !== "" &&
    sharedWords(denied, content) === 1 &&
    sharedWords(subjectOf(content), clause) === 1
  );
}

/** A clause's words, less those that only give it shape or deny it. */
function subjectOf(clause: string): string {
  return wordsOf(clause)
    .filter((word) => !NEGATIONS.has(word) && !FUNCTION_WORDS.en?.has(word) && word !== "again")
    .join(" ");
}

function forbids(clause: string): boolean {
  const words = wordsOf(clause);
  const at = words.findIndex((word, index) => NEGATIONS.has(word) && (word !== "no" || index > 0));
  return (
    at >= 0 &&
    !words.slice(0, at).some((word) => SUSPENDS_NEGATION.has(word)) &&
    !words.slice(at).some((word) => ENDS_NEGATION.has(word))
  );
}

function isAgainst(text: string): boolean {
  return wordsOf(text).some((word) => NEGATIONS.has(word) || OPPOSITIONS.has(word) || word === "over");
}
