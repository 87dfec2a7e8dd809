import type { Evidence } from "@botholomew/knowledge";
import { messageKey, quotedText } from "../core/evidence.ts";
import { type Basis, type Grounds, typedParts } from "./evidence-rules.ts";
import { type Fault, faultIf } from "./fault.ts";
import { isAssent, sharedWords } from "./likeness.ts";
import { keepsMeaning, type Stated } from "./support-rules.ts";
import { wordsOf } from "./tokens.ts";
import { FUNCTION_WORDS, NEGATIONS, POINTERS } from "./vocabulary.ts";

/** Of each statement's telling words, this share must be the person's, or from the turn that they answered. */
const SHARE_SAID = 1 / 2;
const STATEMENTS =
  /(?<!\b(?:e\.g|i\.e|etc|vs))[.!?;]\s+|[\n。；]|,?\s+(?:and|then)\s+(?=also|always|never|then)|,\s+and\s+/i;
/** An address, a path, a flag or a number. None may be made up. */
const LITERAL = /\w+:\/\/[^\s`"')]+|(?<!\w)[~.]*\/[\w./-]+|(?<![\w-])--?[a-z][\w-]*|\w+(?:[.@]\w\w+)+|\d+/gi;
/** An agent adds these so that a statement reads well alone, and they claim nothing. */
const SETTING = /\b(?:projects?|repos?|repositor(?:y|ies)|codebases?|\d{4}-\d\d-\d\d)\b/gi;
/** Where words were hidden, the agent that writes has still seen them. */
const HIDDEN = /\[(?:off the record|REDACTED)\]/;

/** No one reviews what an agent writes in a conversation, so it must say what the person said, and no more. */
export function asSaid(fact: Stated, { trusted }: Grounds, basis: Basis): Fault | undefined {
  const [item] = trusted;
  const message = item && basis.messages.get(messageKey(item));
  if (!item || typeof message !== "object") return undefined;
  const content = fact.content.replace(SETTING, "");
  const typed = typedParts(message.content).join("\n");
  const heard = [typed, message.answers, ...(message.follows ?? [])].join("\n");
  const least = HIDDEN.test(typed) ? 1 : SHARE_SAID;
  const isSaid = (statement: string): boolean =>
    sharedWords(statement, heard) >= least && (sharedWords(statement, typed) > 0 || pointsBack(item));
  const isMadeUp = (literal: string): boolean =>
    !heard.toLowerCase().includes(literal.toLowerCase().replace(/[.,]+$/, ""));
  return (
    faultIf(subjectOf(fact.content) === "", "invalid_content", "It does not read alone.", "Name what it is about.") ??
    faultIf(
      !content.split(STATEMENTS).every(isSaid) || (content.match(LITERAL) ?? []).some(isMadeUp),
      "unrelated_evidence",
      "It says more than the user did.",
    ) ??
    keepsMeaning(fact, trusted, basis)
  );
}

/** Whether the words take their meaning from the turn before, as "yes" and "never do that again" do. */
function pointsBack(item: Evidence): boolean {
  const words = wordsOf(quotedText(item));
  const standsAlone = (next: string | undefined): boolean =>
    !next || next === "again" || FUNCTION_WORDS.en?.has(next) === true;
  return isAssent(quotedText(item)) || words.some((word, at) => POINTERS.has(word) && standsAlone(words[at + 1]));
}

/** A clause's words, less those that only give it shape or deny it. */
function subjectOf(clause: string): string {
  return wordsOf(clause)
    .filter((word) => !NEGATIONS.has(word) && !FUNCTION_WORDS.en?.has(word) && word !== "again")
    .join(" ");
}
