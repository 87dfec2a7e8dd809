import type { Entry, Evidence } from "@botholomew/knowledge";
import { CHANGES, ENDS_RULE, KEEPS, ONLY_RAISES, UNSETTLED, WAVERS } from "../core/cues/doubts.ts";
import { quotedText } from "../core/evidence.ts";
import { isForAWhile } from "./conditions.ts";
import type { Basis, Grounds } from "./evidence-rules.ts";
import { type Fault, faultIf } from "./fault.ts";
import { isAgainst, reversalOf } from "./stance.ts";
import { hasKin, isAssent, languageOf, shareOf, subjectOf } from "./stems.ts";
import { bearsOn } from "./support-rules.ts";
import { wordsOf } from "./tokens.ts";
import { FAULT_FINDING, POINTERS } from "./vocabulary.ts";

const ASK = "Ask the user whether they withdraw it, and quote their answer.";
/** An entry that another makes needless is rightly retired on the words that state them both. */
const SUPERSEDED = /duplicate|merge|same as|replace|supersed|covered|redundant|moved/i;
/** With more words of its own than this, a sentence that repeats a rule may be saying something about it. */
const MOST_ADDED = 3;

/** Without this, any words of a person's would let an agent retire any entry. */
export function aboutEntry(
  { content, logical_path, evidence: known }: Entry,
  { trusted, evidence }: Grounds,
  basis: Basis,
): Fault | undefined {
  const names = [content, logical_path.replace(/^.*\/|\.md$/g, "")];
  // "Forget that" can mean what was said earlier in the same conversation.
  const pointsAt = (item: Evidence): boolean =>
    wordsOf(item.quote).some((word) => POINTERS.has(word)) &&
    known.some(({ thread_id }) => thread_id === item.thread_id);
  const isAbout = trusted.some((item) => pointsAt(item) || names.some((name) => bearsOn(name, item, evidence, basis)));
  return faultIf(!isAbout, "unrelated_evidence", "The quote is not about that entry.", ASK);
}

/** Whether the quotes take an entry back. A withdrawal can be put in any words, so a dream's fails only where it is plainly none. */
export function withdraws(entry: Entry, reason: string, { trusted }: Grounds, { dictated }: Basis): Fault | undefined {
  const isRule = entry.kind !== "fact" && entry.kind !== "goal";
  const objections = trusted.map(quotedText).map((said): string | undefined => {
    if (KEEPS.test(said)) return "keeps it";
    if (UNSETTLED.test(said) || (dictated && ONLY_RAISES.test(said))) return "does not settle it";
    if (isRule && isForAWhile(said)) return "sets it aside only for a while";
    if (isRule && !SUPERSEDED.test(reason) && repeats(said, entry.content)) return "says it again";
    // No one reviews an agent's call, and the person is there to be asked.
    return dictated && isRule && !plainlyEnds(said, entry.content) ? "does not plainly withdraw it" : undefined;
  });
  const isDenied = objections.length > 0 && objections.every(Boolean);
  return faultIf(isDenied, "quote_denied", `The quoted sentence ${objections[0]}.`, ASK);
}

function plainlyEnds(said: string, rule: string): boolean {
  const stopsHabit = /\b(?:stop|quit|no more)\b/i.test(said) && !isAgainst(rule);
  return languageOf(said) !== "en" || isAssent(said) || stopsHabit || ENDS_RULE.test(said) || CHANGES.test(said);
}

function repeats(said: string, rule: string): boolean {
  const [own = [], theirs = []] = [rule, said].map((text) => subjectOf(wordsOf(text), languageOf(rule)));
  return (
    shareOf(own, theirs) === 1 &&
    theirs.filter((word) => !hasKin(word, own)).length <= MOST_ADDED &&
    isAgainst(said) === isAgainst(rule) &&
    !reversalOf(rule, said) &&
    ![CHANGES, ENDS_RULE, FAULT_FINDING, ...Object.values(WAVERS)].some((cue) => cue.test(said) && !cue.test(rule))
  );
}
