import { FOREIGN_REMEMBER, FOREIGN_RULE } from "../text/language.ts";
import { type DropReason, explicit, type Statement } from "./statement.ts";

// Without the words around it, a German, Dutch, Korean or Turkish "that" clause is no sentence.
const SUBORDINATE = /^dass |^onthoud dat |(?:걸|것을|거|[ğg][ıiuü][mn][ıiuü])$/i;

/** "Remember…" and "from now on…" in languages other than English. */
export function readForeign(sentence: string): Statement | DropReason | null {
  const rest = sentence.replace(FOREIGN_REMEMBER, "");
  const isRule = FOREIGN_RULE.test(sentence);
  if (rest === sentence && !isRule) return null;
  if (/[?？؟]$|^¿|[吗嗎]。?$/.test(sentence)) return "question";
  if (rest.replace(FOREIGN_RULE, "").replace(/[^\p{L}\p{N}]/gu, "").length < 4) return "vague";
  const content = SUBORDINATE.test(rest) || SUBORDINATE.test(sentence) ? sentence : rest;
  return isRule
    ? explicit("instruction", content, "a standing instruction")
    : explicit("fact", content, "something to remember");
}
