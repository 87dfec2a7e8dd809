import { type Clause, inFull } from "../text/clauses.ts";
import { isConcrete, isMaxim } from "../text/substance.ts";
import { pattern } from "../words/list.ts";
import { FIXTURES } from "../words/subjects.ts";
import { type DropReason, explicit, implied, type Statement } from "./statement.ts";

const FIXTURE = pattern`\b${FIXTURES}\b`;
/** "Going forward, I hope we can…" sets no rule. */
const SMALL_TALK = pattern`^(?:I (?:want to|would (?:like|love) to|would be|am sure|am going to give|hope)
  |let's|we (?:can|could|might)|it|that|this|there)\b`;

/** Whatever follows "remember" or "from now on" and fits no other frame, unless it is a maxim. */
export function readMarked(clause: Clause): Statement | DropReason | null {
  const { text, marker } = clause;
  if (marker === null || marker === "hinted") return null;
  if (isMaxim(text) || (marker !== "standing" && !text.includes(" "))) return "vague";
  const content = inFull(clause).replace(/ and that (?=(?:it|they|the|I|we)\b)/, " and ");
  if (marker === "standing") {
    if ((SMALL_TALK.test(text) && !isConcrete(text)) || (/^\w+ing\b/.test(text) && !isConcrete(text))) return "vague";
    const isResolve = /^(?:I|we) (?:will|am|are)\b/i.test(text);
    return explicit(isResolve ? "decision" : "instruction", content, "a standing instruction");
  }
  return marker === "remember" || isParticular(text)
    ? explicit("fact", content, "something to remember")
    : implied("fact", content, "a reminder", 0.6);
}

function isParticular(text: string): boolean {
  return (
    (isConcrete(text) || FIXTURE.test(text) || /^the(?: \S+){2,8}$/i.test(text) || /\b(?:I|[Mm]y)\b/.test(text)) &&
    !/\byour?\b/i.test(text)
  );
}
