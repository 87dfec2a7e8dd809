// How a later message of a conversation goes back on a rule: it has the words for that, and names the rule's subject.
import { EARLIER_WORDS, RECANTS, WAVERS } from "../../../core/cues/doubts.ts";
import { spellOut } from "../../../core/cues/grammar.ts";
import { signedTermsOf } from "../../../core/likeness.ts";
import type { DatedCitation } from "../../../core/signal.ts";
import { cite } from "../../../signals/calls.ts";
import { peel } from "../text/clauses.ts";
import { unmask } from "../text/literals.ts";
import { isTemporary } from "./alone.ts";
import { isBan } from "./kinds.ts";
import type { Passage, Turn } from "./passages.ts";

interface Recantation {
  citation: DatedCitation;
  /** Otherwise the rule is only in doubt. */
  isSure: boolean;
}

const CUES = new RegExp([RECANTS, ...Object.values(WAVERS)].map(({ source }) => source).join("|"), "gi");
const ABOUT = new RegExp(`${CUES.source}|${EARLIER_WORDS.source}|\\b(?:do|ve|m|s)\\b`, "gi");
/** Elsewhere in a sentence it is mere stress, which is not spelt out. */
const ACTUALLY = /^actually\b/i;
const CLAUSE_END = /[,;:]\s|\s[-–—]+\s|—|\s(?:but|so|because|since)\s/i;
/** A question or a reproach insists on the rule, and leave for one occasion lets it stand. */
const LETS_STAND =
  /\?$|^why\b|\byou (?:are|were|did|have|keep|still|\w+ed)\b|\b(?:told you|again|remove|replace|(?:for|in) (?:this|that|these))\b/i;
/** Leave is what such a ban provides for. */
const ALLOWS_LEAVE = /\b(?:unless|until|without|before)\b/i;

/** Returns a function that finds where the person goes back on a rule, after the turn at an index. */
export function recantationsIn(turns: Turn[]): (rule: string, after: number) => Recantation | undefined {
  let wavering: { turn: Turn; at: number; passage: Passage; spelt: string }[] | undefined;
  return (rule, after) => {
    wavering ??= turns.flatMap((turn, at) =>
      (turn.noted ? [] : turn.passages)
        .map((passage) => ({ turn, at, passage, spelt: spellOut(passage.text.replace(ACTUALLY, "on reflection")) }))
        .filter(({ passage, spelt }) => !passage.doubt && spelt.search(CUES) >= 0),
    );
    const found = wavering.flatMap(({ turn, at, passage, spelt }) => {
      const effect = at > after && effectOf(spellOut(rule), spelt, passage, turn);
      return effect ? { citation: cite(turn.message, passage.quote), isSure: effect === "withdraws" } : [];
    });
    return found.find(({ isSure }) => isSure) ?? found[0];
  };
}

function effectOf(rule: string, spelt: string, passage: Passage, turn: Turn): "withdraws" | "doubts" | null {
  const subject = new Set([...signedTermsOf(rule)].map(unsigned));
  const isOfRule = (term: string): boolean => subject.has(unsigned(term));
  const clauses = spelt.split(CLAUSE_END).map(termsOf);
  if (RECANTS.test(spelt) && !spelt.endsWith("?")) {
    const own = termsOf(spelt.split(CLAUSE_END).find((clause) => RECANTS.test(clause)) ?? "");
    const isPlain =
      !passage.isQuestioned && !isTemporary(spelt) && !/\b(?:not|never|only|except|unless)\b/i.test(spelt);
    if (own.length > 0) return own.every(isOfRule) && isPlain ? "withdraws" : own.some(isOfRule) ? "doubts" : null;
    // "Forget what I said earlier" may mean any rule. "I changed my mind" leaves the rest of its message to say which.
    return EARLIER_WORDS.test(spelt) || turn.passages.some(({ text }) => termsOf(text).some(isOfRule))
      ? "doubts"
      : null;
  }
  const lifts = isBan(rule) ? !ALLOWS_LEAVE.test(rule) && WAVERS.ban.test(spelt) : WAVERS.order.test(spelt);
  const wavers = lifts || WAVERS.any.test(spelt);
  if (!wavers || LETS_STAND.test(spelt) || isTemporary(spelt)) return null;
  // "Actually, …" names nothing itself, and leaves that to the clauses beside it.
  const cued = spelt
    .split(CLAUSE_END)
    .filter((clause) => clause.search(CUES) >= 0)
    .map(termsOf);
  const isNamed = (cued.flat().length > 0 ? cued : clauses).some(
    (terms) => 2 * terms.filter(isOfRule).length > Math.min(terms.length, subject.size),
  );
  // "Do not use npm anymore" says a ban again.
  const isRepeat = isBan(rule)
    ? clauses.flat().some((term) => term.startsWith("!") && isOfRule(term))
    : /\balways\b/i.test(spelt);
  return isNamed && !isRepeat ? "doubts" : null;
}

/** What some words are about, less those that go back on it. */
function termsOf(text: string): string[] {
  return [...signedTermsOf(unmask(peel(text).text.replace(ABOUT, " ")))];
}

function unsigned(term: string): string {
  return term.replace(/^!/, "");
}
