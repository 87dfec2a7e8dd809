import type { Entry } from "@botholomew/knowledge";
import { CHANGES, KEEPS, UNSETTLED, WAVERS } from "../core/cues/doubts.ts";
import { ALLOWS, DISCARDS, FOR_GOOD, FORGETS, STOPS } from "../core/cues/withdrawals.ts";
import { quotedText } from "../core/evidence.ts";
import { isForAWhile } from "./conditions.ts";
import type { Grounds } from "./evidence-rules.ts";
import { type Fault, faultIf } from "./fault.ts";
import { isAgainst, reversalOf } from "./stance.ts";
import { hasKin, languageOf, shareOf, subjectOf } from "./stems.ts";
import { speltWords } from "./tokens.ts";
import { FAULT_FINDING } from "./vocabulary.ts";

/** An entry that another makes needless is rightly retired on the words that state them both. */
const SUPERSEDED = /duplicate|merge|same as|replace|supersed|covered|redundant|moved/i;
/** With more words of its own than this, a sentence that repeats a rule may be saying something about it. */
const MOST_ADDED = 3;

/** A withdrawal can be put in any words, so a dream's fails only where its quotes are plainly none. */
export function notUpheld(entry: Entry, reason: string, { trusted }: Grounds): Fault | undefined {
  const isRule = entry.kind !== "fact" && entry.kind !== "goal";
  const objections = trusted.map(quotedText).map((said): string | undefined => {
    if (KEEPS.test(said)) return "keeps it";
    if (UNSETTLED.test(said)) return "does not settle it";
    if (isRule && isForAWhile(said)) return "sets it aside only for a while";
    return isRule && !SUPERSEDED.test(reason) && repeats(said, entry.content) ? "says it again" : undefined;
  });
  const isDenied = objections.length > 0 && objections.every(Boolean);
  return faultIf(
    isDenied,
    "quote_denied",
    `The quoted sentence ${objections[0]}.`,
    "Cite its withdrawal, or leave it.",
  );
}

function repeats(said: string, rule: string): boolean {
  const [own = [], theirs = []] = [rule, said].map((text) => subjectOf(text, languageOf(rule)));
  const [stored, spoken] = [speltWords(rule).join(" "), speltWords(said).join(" ")];
  const cues = [CHANGES, FAULT_FINDING, FORGETS, DISCARDS, STOPS, ALLOWS, FOR_GOOD, ...Object.values(WAVERS)];
  return (
    shareOf(own, theirs) === 1 &&
    theirs.filter((word) => !hasKin(word, own)).length <= MOST_ADDED &&
    isAgainst(said) === isAgainst(rule) &&
    !reversalOf(rule, said) &&
    !cues.some((cue) => cue.test(spoken) && !cue.test(stored))
  );
}
