import type { Entry, Evidence } from "@botholomew/knowledge";
import { CHANGES, KEEPS, readAfterthought } from "../core/cues/doubts.ts";
import { REASON } from "../core/cues/pronouns.ts";
import * as cues from "../core/cues/withdrawals.ts";
import { signedTermsOf } from "../core/likeness.ts";
import { limitsOthers, passageOf, splitClauses } from "./clauses.ts";
import { isForAWhile } from "./conditions.ts";
import { type Basis, citedMessage, type Grounds } from "./evidence-rules.ts";
import { type Fault, faultIf } from "./fault.ts";
import { sentencesAround } from "./sentence.ts";
import { hasKin, isAssent, languageOf, shareOf, subjectOf } from "./stems.ts";
import { speltWords } from "./tokens.ts";
import { EVERYWHERE } from "./vocabulary.ts";

/** A question that is no request. */
const QUESTION = /(?<=^|[.!?] )(?!(?:\w+,? )?(?:can|could|would|will) (?:you|we)\b)(?:[^.!?]|\.(?! ))*\?/gi;
const OFFER = /\b(?:(?:should|shall|can) (?:I|we)|(?:want|like) (?:me )?to|are you(?= \w+ing))\b/i;
/** Such a clause takes its subject from what was said before. */
const LEANS = /\b(?:that|it|this|they|them|those|her|him|there)\b|^(?:does not|not|no longer|rule (?!about|on|for))/;
const PLACE = /\b(?:in|inside|for|on|(?<!is |was )from) (?!months|weeks|years|ages)(?:[^\s|]+ ?){1,3}/g;
const SIGNS = [cues.FOR_GOOD, cues.A_MEMORY, cues.FORGETS, cues.DISCARDS, cues.ALLOWS, cues.DENIES];
const ANY_SIGN = new RegExp(SIGNS.map(({ source }) => source).join("|"), "g");
/** "Forget that" can mean a rule that was stated no more messages ago than this. */
const JUST_SAID = 6;

/**
 * An agent that calls `forget` is mostly right, and the person is shown the result. So any sign of an ending will do,
 * if it is about the entry, and the words do not ask, suppose, report, limit it or say the rule again.
 */
export function plainlyWithdrawn(entry: Entry, { trusted }: Grounds, basis: Basis): Fault | undefined {
  return faultIf(
    !trusted.some((item) => isWithdrawal(entry, item, basis)),
    "quote_denied",
    "The quote does not plainly withdraw that entry, whole and for good.",
    `If it has changed, store what holds now in its place. Otherwise say what it is, ask "Shall I forget ${entry.logical_path}?", and quote the answer.`,
  );
}

function isWithdrawal(entry: Entry, item: Evidence, basis: Basis): boolean {
  const turn = citedMessage(item, basis)?.answers?.trim() ?? "";
  const [previous, own, next] = passageOf(item, basis);
  const said = own.replace(QUESTION, "").replace(/["“][^"”]*\b(?:forget|drop|remove|stop)\b[^"”]*["”]/gi, "");
  const isTakenBack = readAfterthought(next) || splitClauses(next).some((each) => cues.HOLDS.test(plain(each)));
  if (isDoubted(said, entry) || isTakenBack || KEEPS.test(next)) return false;
  const isYes = isAssent(own) && !/^good|^great/i.test(own) && !splitClauses(own).some(limitsOthers);
  const isJustSaid = entry.evidence.some(
    ({ thread_id, sequence }) => thread_id === item.thread_id && item.sequence - sequence <= JUST_SAID,
  );
  const around = plain([previous, own, next, turn, isJustSaid ? `the rule ${entry.content}` : ""].join("\n"));
  return (isYes && offersToEnd(turn, entry)) || splitClauses(said).some((each) => ends(plain(each), entry, around));
}

/** Words that the entry has itself, such as its "if" or "on Friday", raise no doubt. */
function isDoubted(said: string, { content }: Entry): boolean {
  const isForGood = cues.FOR_GOOD.test(plain(said));
  const doubts = [cues.FALLS_SHORT, cues.HOLDS, KEEPS, ...(isForGood ? [] : [cues.IN_PASSING])];
  const found = splitClauses(said).flatMap((each) => doubts.flatMap((doubt) => doubt.exec(plain(each))?.[0] ?? []));
  const isSneer = /🙄|\s\/s\b/u.test(said);
  return isSneer || (isForAWhile(said) && !isForGood) || found.some((words) => !plain(content).includes(words));
}

/** In a language whose signs are not known, a question that gives the path is taken for the one that was asked for. */
function offersToEnd(turn: string, entry: Entry): boolean {
  const { logical_path: path, content } = entry;
  const question = sentencesAround(turn.includes("?") ? "?" : turn.slice(-1), turn)[1].replaceAll("`", "");
  if (question.endsWith(`Shall I forget ${path}?`)) return true;
  if (question.includes(path) && languageOf(question.replace(path, "")) !== "en") return true;
  const offer = question.split(OFFER)[1]?.replace(path, "that rule") ?? "";
  return !isDoubted(offer, entry) && ends(plain(offer), entry, plain(turn.replace(path, content)));
}

/** Whether one clause ends the entry. If it names no subject of its own, that is taken from what was said `around` it. */
function ends(clause: string, entry: Entry, around: string): boolean {
  const rule = plain(entry.content.replace(REASON, ""));
  const has = (sign: RegExp): boolean => sign.test(clause);
  const termsOf = (words: string): string[] => subjectOf(words, languageOf(entry.content));
  const names = termsOf(`${plain(entry.content)} ${entry.logical_path.replace(/^.*\/|\.md$|\brules?\b/g, "")}`);
  const isName = (word: string): boolean => shareOf(termsOf(word), names) > 0;
  const isForeign = (word: string = ""): boolean => termsOf(word).length > 0 && !isName(word);
  const unsigned = clause.replace(ANY_SIGN, (sign) => (isName(sign) && rule.includes(sign) ? sign : "|"));
  const [words, isForGood] = [unsigned.split(" "), cues.FOR_GOOD.test(around)];

  // In "the lodash import" and "the rule about commit prefixes", the entry's word only describes something else.
  const head =
    has(cues.A_MEMORY) || isForGood ? termsOf(rule.replace(/ (?:before|after|when|for|in|on|to) .*/, "")) : [];
  const isWhole = (word: string, next: string = ""): boolean =>
    !isForeign(next) || next.endsWith("ly") || (shareOf(termsOf(word), head) > 0 && !/^\d/.test(next));
  const own = words.filter((word, at) => isName(word) && isWhole(word, words[at + 1]));
  const leans = own.length === 0 && (has(LEANS) || !words.some(isForeign));
  const named = termsOf((leans ? around.split(" ").filter(isName) : own).join(" "));
  const items = rule.split(/ (?:and|or|nor) (?!not|never|do not)/).map(termsOf);
  const isPart = named.length === 0 || (!leans && items.some((item) => item.length > 0 && shareOf(item, named) === 0));
  const isElsewhere = (place: string): boolean =>
    place.split(" ").some(isForeign) && !place.split(" ").some(isName) && !EVERYWHERE.test(place);
  if (isPart || (unsigned.match(PLACE) ?? []).some(isElsewhere)) return false;

  const isOfRule =
    cues.A_MEMORY.test(leans ? around : clause) || (/^(?:never|always) /.test(rule) && clause.includes(rule));
  const isUpheld = clause.split(" ").some((word) => cues.UPHOLDS.test(word) && !rule.includes(word));
  if (has(cues.A_MEMORY) && words.some(isForeign) && !isUpheld) return true;
  const isDenied =
    has(cues.STOPS) || (has(cues.DENIES) && (isForGood || (has(cues.A_MEMORY) && has(/ need|apply|reason|point/))));
  if (isOfRule && (isDenied || has(cues.FORGETS) || has(cues.DISCARDS))) return true;
  if (has(cues.FORGETS) && (isForGood || (!leans && (has(/ about /) || CHANGES.test(around))))) return true;
  if (entry.kind === "fact" && has(CHANGES) && words.some(isForeign)) return true;

  // To stop what a rule forbids, or to allow what it asks for, only says the rule again.
  const [ban = "", proviso] = rule.split(/ (?:without|unless|until) /);
  const signed = signedTermsOf(entry.content.replace(/\b(?:instead of|rather than)\b/i, ", not"));
  const banned = termsOf(ban).filter((term) => signed.has(`!${term}`) && !signed.has(term));
  // "Stop deleting" does not end "ask before deleting".
  const asked = termsOf(proviso ?? (has(/^(?:\w+ )?stop /) ? rule.replace(/ before .*/, "") : rule));
  const isOfAsked = named.some((term) => hasKin(term, asked) && !hasKin(term, banned));
  if (isDenied && !has(cues.ALLOWS)) return isOfAsked && (leans || Boolean(proviso) || shareOf(banned, named) === 0);
  const allows = (has(cues.ALLOWS) && !proviso) || has(cues.FOR_GOOD);
  return allows && shareOf(isForGood ? banned : banned.slice(0, 1), named) > 0;
}

function plain(text: string): string {
  return speltWords(text.replace(/['’]s(?= (?:been|gone|dead|over|out|no|not|\w+ed)\b)/gi, " is")).join(" ");
}
