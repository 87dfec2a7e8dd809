import type { Evidence } from "@botholomew/knowledge";
import { type Basis, citedMessage, typedParts } from "./evidence-rules.ts";
import { sentencesAround } from "./sentence.ts";
import { CONDITION, EXCEPTION, FOR_NOW, NO_CONDITION, ONCE, OPENS_LIMIT } from "./vocabulary.ts";

/** Matches no characters, so that each clause keeps its conjunction and its punctuation, and they join up again. */
const CLAUSE_START =
  /(?<=[,;:.!?)]\s|[—–，、。；\n]|\s-\s)|(?<=\s)(?=\(|(?:but|so|because|since|cause|cuz|and (?:I|we|use|just|stop|forget|always|never))\s)/i;

export function splitClauses(text: string): string[] {
  return text.split(CLAUSE_START).filter((clause) => clause !== "");
}

/** Whether a clause narrows the ones beside it. Only grammar words decide, since there is no end to the others. */
export function limitsOthers(clause: string): boolean {
  const text = clause.replace(NO_CONDITION, " ").trim();
  return [OPENS_LIMIT, EXCEPTION, CONDITION, ONCE, FOR_NOW].some((limit) => limit.test(text));
}

/** What the person typed before a quote's sentences, in them, and after them. */
export function passageOf(item: Evidence, basis: Basis): [previous: string, own: string, next: string] {
  const typed = typedParts(citedMessage(item, basis)?.content ?? "").findLast((part) => part.includes(item.quote));
  return sentencesAround(item.quote, typed ?? item.quote);
}
