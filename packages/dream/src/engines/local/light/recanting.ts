// How a later message of a conversation goes back on a rule: it has the words for that, and names the rule's subject.
import { ANY_RULE, GIVES_LEAVE, POINTS_BACK, RECANTS, WAVERS } from "../../../core/cues/doubts.ts";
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

type Effect = "withdraws" | "doubts" | null;

const CUES = new RegExp([RECANTS, ...Object.values(WAVERS)].map(({ source }) => source).join("|"), "gi");
const ABOUT = new RegExp(`${CUES.source}|${POINTS_BACK.source}|\\b(?:do|ve|m|s)\\b`, "gi");
/** Elsewhere in a sentence it is mere stress, which is not spelt out. */
const ACTUALLY = /^actually\b/i;
const CLAUSE_END = /[,;:]\s|\s[-–—]+\s|—|\s(?:but|so|because|since)\s/i;
/** A question or a reproach insists on the rule, and leave for one occasion lets it stand. */
const LETS_STAND =
  /^why\b|\byou (?:are|were|did|have|keep|still|\w+ed)\b|\b(?:told you|again|remove|replace|(?:for|in) (?:this|that|these))\b/i;
/** Leave is what such a ban provides for. */
const ALLOWS_LEAVE = /\b(?:unless|until|without|before)\b/i;

/** Returns a function that finds where the person goes back on a rule, after the turn at an index. */
export function recantationsIn(turns: Turn[]): (rule: string, after: number) => Recantation | undefined {
  let wavering: { turn: Turn; at: number; passage: Passage; spelt: string }[] | undefined;
  return (rule, after) => {
    wavering ??= turns.flatMap((turn, at) =>
      (turn.noted ? [] : turn.passages)
        .map((passage) => ({ turn, at, passage, spelt: spellOut(passage.text.replace(ACTUALLY, "on reflection")) }))
        .filter(({ passage, spelt }) => !passage.doubt && !spelt.endsWith("?") && spelt.search(CUES) >= 0),
    );
    const found = wavering.flatMap(({ turn, at, passage, spelt }) => {
      if (at <= after) return [];
      const effect = RECANTS.test(spelt) ? weighRecanting(rule, spelt, passage, turn) : weighWavering(rule, spelt);
      return effect ? { citation: cite(turn.message, passage.quote), isSure: effect === "withdraws" } : [];
    });
    return found.find(({ isSure }) => isSure) ?? found[0];
  };
}

function weighRecanting(rule: string, spelt: string, passage: Passage, turn: Turn): Effect {
  const subject = subjectOf(rule);
  const isOfRule = (term: string): boolean => subject.has(unsigned(term));
  const own = termsOf(spelt.split(CLAUSE_END).find((clause) => RECANTS.test(clause)) ?? "");
  const isPlain = !passage.isQuestioned && !isTemporary(spelt) && !/\b(?:not|never|only|except|unless)\b/i.test(spelt);
  if (own.length > 0 && own.every(isOfRule) && isPlain) return "withdraws";
  // A bare "I changed my mind" leaves the rest of its message to say what about.
  const named = own.length > 0 ? own : turn.passages.flatMap(({ text }) => termsOf(text));
  return named.some(isOfRule) || (own.length === 0 && ANY_RULE.test(spelt)) ? "doubts" : null;
}

function weighWavering(rule: string, spelt: string): Effect {
  const [subject, forbids] = [subjectOf(rule), isBan(spellOut(rule))];
  const lifts = forbids ? !ALLOWS_LEAVE.test(rule) && WAVERS.ban.test(spelt) : WAVERS.order.test(spelt);
  if (!(lifts || WAVERS.any.test(spelt)) || LETS_STAND.test(spelt) || isTemporary(spelt)) return null;
  const clauses = spelt.split(CLAUSE_END);
  // "Do not use npm anymore" says a ban again.
  const deniesToo = clauses.flatMap(termsOf).some((term) => term.startsWith("!") && subject.has(unsigned(term)));
  if (forbids ? deniesToo : /\balways\b/i.test(spelt)) return null;
  const namesRule = (clause: string): boolean => {
    const terms = termsOf(clause).map(unsigned);
    const whole = GIVES_LEAVE.test(clause) ? subject.size : Math.min(terms.length, subject.size);
    return 2 * terms.filter((term) => subject.has(term)).length > whole;
  };
  // "Actually, …" names nothing itself, and leaves that to the clauses beside it.
  const cued = clauses.filter((clause) => clause.search(CUES) >= 0 && termsOf(clause).length > 0);
  return (cued.length > 0 ? cued : clauses).some(namesRule) ? "doubts" : null;
}

function subjectOf(rule: string): Set<string> {
  return new Set([...signedTermsOf(spellOut(rule))].map(unsigned));
}

/** What some words are about, less those that go back on it. */
function termsOf(text: string): string[] {
  return [...signedTermsOf(unmask(peel(text).text.replace(ABOUT, " ")))];
}

function unsigned(term: string): string {
  return term.replace(/^!/, "");
}
