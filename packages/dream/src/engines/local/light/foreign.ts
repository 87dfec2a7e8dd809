import type { Marker } from "../text/clauses.ts";
import { FOREIGN_REMEMBER, FOREIGN_RULE } from "../text/language.ts";

// Without the words around it, a German, Dutch, Korean or Turkish "that" clause is no sentence.
const SUBORDINATE = /^dass |^onthoud dat |(?:걸|것을|거|[ğg][ıiuü][mn][ıiuü])$/i;

/** "Remember…" and "from now on…" in languages other than English. The text is "" if nothing follows them. */
export function peelForeign(sentence: string): { text: string; marker: Marker } | null {
  const rest = sentence.replace(FOREIGN_REMEMBER, "");
  const isRule = FOREIGN_RULE.test(sentence);
  if (rest === sentence && !isRule) return null;
  const isEmpty = rest.replace(FOREIGN_RULE, "").replace(/[^\p{L}\p{N}]/gu, "").length < 4;
  const text = isEmpty ? "" : SUBORDINATE.test(rest) || SUBORDINATE.test(sentence) ? sentence : rest;
  return { text: text.replace(/[.!。！]+$/, ""), marker: isRule ? "standing" : "remember" };
}
