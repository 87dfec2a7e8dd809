import type { Entry } from "@botholomew/knowledge";
import { findConflicts } from "../core/conflicts.ts";
import { CHANGES, KEEPS, RECANTS, UNSETTLED, WAVERS } from "../core/cues/doubts.ts";
import { ALLOWS, DISCARDS, FOR_GOOD, FORGETS, STOPS } from "../core/cues/withdrawals.ts";
import { citeSame, quotedText } from "../core/evidence.ts";
import { findDroppedLimit, isForAWhile } from "./conditions.ts";
import type { Grounds } from "./evidence-rules.ts";
import { type Fault, faultIf } from "./fault.ts";
import { isAgainst, reversalOf } from "./stance.ts";
import { hasKin, languageOf, sharedWords, shareOf, subjectOf } from "./stems.ts";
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

/** Whether a quote names most of an entry, and tells that it has ended. */
export function tellsOfEnd({ content, kind }: Entry, { trusted }: Grounds): boolean {
  const language = languageOf(content);
  const cues = [
    FOR_GOOD,
    STOPS,
    RECANTS,
    ...(isAgainst(content) ? [ALLOWS] : []),
    ...(kind === "fact" ? [CHANGES] : []),
  ];
  return trusted.map(quotedText).some((said) => {
    const isNamed = shareOf(subjectOf(content, language), subjectOf(said, language)) > 1 / 2;
    return isNamed && !isForAWhile(said) && cues.some((cue) => cue.test(speltWords(said).join(" ")));
  });
}

/** Whether another entry on the same subject rests on these quotes, and takes the entry's place. */
export function isSucceeded(entry: Entry, { trusted }: Grounds, entries: Entry[]): boolean {
  return entries.some(
    (other) =>
      other.logical_path !== entry.logical_path &&
      citeSame(other.evidence, trusted) &&
      !suspends(other, entry) &&
      !findDroppedLimit(entry.content, other.content, false) &&
      (findConflicts([entry, other]).length > 0 || sharedWords(entry.content, other.content) > 2 / 3),
  );
}

/** What holds for a while stands beside a rule, so that the rule holds again afterwards. A new date for it replaces it. */
export function suspends({ content, expires }: { content: string; expires?: string | null }, rule: Entry): boolean {
  if (!expires || !rule.expires) return Boolean(expires);
  return expires < rule.expires && isAgainst(content) !== isAgainst(rule.content);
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
