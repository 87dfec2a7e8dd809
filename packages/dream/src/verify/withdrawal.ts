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
import { isAssent, languageOf, shareOf, subjectOf } from "./stems.ts";
import { speltWords } from "./tokens.ts";
import { EVERYWHERE } from "./vocabulary.ts";

/** A question of one of these kinds is an order, or becomes one with a yes. */
const REQUEST = /^(?:\w+ )?(?:can|could|would|will) (?:you|we)\b/;
const OFFER = /\b(?:(?:should|shall|can) (?:I|we)|(?:want|like) (?:me )?to|are you(?= \w+ing))\b/i;
const POINTER = /\b(?:that|it|this|they|them|those|her|him|there)\b|^(?:the )?rule (?!about|on|for)/;
const PLACE = /\b(?:in|inside|for|on|(?<!is |was )from) (?:\S+ ?){1,3}/g;
/** What follows one of these says when or where a rule holds, and not what it is about. */
const CIRCUMSTANCE = / (?:before|after|when|if|for|in|on|to) .*/;
/** What follows one of these in a ban is what the ban asks for. */
const PROVISO = / (?:without|unless|until) /;
const QUOTED = /"[^"]*"|“[^”]*”/g;
const ANY_ENDING = new RegExp([cues.FORGETS, cues.DISCARDS, cues.STOPS].map(({ source }) => source).join("|"));
const SIGNS = [cues.FOR_GOOD, cues.A_MEMORY, cues.FORGETS, cues.DISCARDS, cues.ALLOWS, cues.DENIES];
const ANY_SIGN = new RegExp(SIGNS.map(({ source }) => source).join("|"), "g");
/** "Forget that" can mean a rule that was stated no more messages ago than this. */
const JUST_SAID = 6;

/** What a clause is about. */
interface Subject {
  /** The entry's stems that it names. There are none if it speaks of some other place. */
  named: string[];
  /** Its words that are neither the entry's nor a sign. */
  foreign: string[];
  /** Whether it names nothing itself, as "forget that" does. */
  leans: boolean;
  /** Whether that is spoken of as a rule, and not as a piece of work. */
  isOfRule: boolean;
}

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
  const isJustSaid = entry.evidence.some(
    ({ thread_id, sequence }) => thread_id === item.thread_id && item.sequence - sequence <= JUST_SAID,
  );
  if (isDoubted(own, entry) || previous.endsWith(":") || takesBack(next)) return false;
  if (isAssent(own) && !/^good|^great/i.test(own) && !splitClauses(own).some(limitsOthers) && offersToEnd(turn, entry))
    return true;
  const around = [previous, own, next, turn, isJustSaid ? `the rule ${entry.content}` : ""].join("\n");
  const statements = own
    .replace(QUOTED, (words) => (ANY_ENDING.test(plain(words)) ? "" : words))
    .split(/(?<=[.!?]) /)
    .filter((each) => REQUEST.test(plain(each)) || !asks(each));
  return statements.flatMap(splitClauses).some((clause) => ends(plain(clause), entry, plain(around)));
}

function asks(sentence: string): boolean {
  return /\?\W*$/.test(sentence) || cues.ASKS.test(plain(sentence));
}

/** Words that the entry has itself, such as its "if" or "on Friday", raise no doubt. */
function isDoubted(said: string, { content }: Entry): boolean {
  const isForGood = cues.FOR_GOOD.test(plain(said));
  const doubts = [
    cues.SUPPOSES,
    cues.REPORTS,
    cues.LIMITED,
    cues.HOLDS,
    KEEPS,
    ...(isForGood ? [] : [cues.IN_PASSING]),
  ];
  const found = splitClauses(said).flatMap((clause) => doubts.flatMap((doubt) => doubt.exec(plain(clause))?.[0] ?? []));
  return (
    (isForAWhile(said) && !isForGood) ||
    /🙄|\s\/s\b/u.test(said) ||
    found.some((words) => !plain(content).includes(words))
  );
}

function takesBack(next: string): boolean {
  const clauses = splitClauses(next).map(plain);
  return (
    readAfterthought(next) !== null ||
    clauses.some(
      (clause) => KEEPS.test(clause) || cues.HOLDS.test(clause) || /\b(?:again|back) (?:on|next|after) /.test(clause),
    )
  );
}

/** In a language whose signs are not known, a question that gives the path is taken for the one that was asked for. */
function offersToEnd(turn: string, entry: Entry): boolean {
  const { logical_path: path, content } = entry;
  const question = sentencesAround(turn.includes("?") ? "?" : turn.slice(-1), turn)[1].replaceAll("`", "");
  if (question.endsWith(`Shall I forget ${path}?`)) return true;
  if (question.includes(path) && languageOf(question.replace(path, "")) !== "en") return true;
  const [offer = "", whole = ""] = [question.split(OFFER)[1], turn].map((text) =>
    text?.replace(path, `the rule ${content}`),
  );
  return !isDoubted(offer, entry) && ends(plain(offer), entry, plain(whole));
}

/** Whether one clause ends the entry. If it names no subject of its own, that is taken from what was said `around` it. */
function ends(clause: string, entry: Entry, around: string): boolean {
  const rule = plain(entry.content.replace(REASON, ""));
  const has = (sign: RegExp): boolean => sign.test(clause);
  const isForGood = cues.FOR_GOOD.test(around);
  const { named, leans, foreign, isOfRule } = readSubject(clause, entry, around);
  const items = rule.split(/ (?:and|or|nor) (?!not|never|do not)/).map((item) => termsOf(item, entry));
  if (named.length === 0 || items.some((item) => item.length > 0 && shareOf(item, named) === 0)) return false;

  const isRemark = namesMemory(clause, entry) && foreign.length > 0 && !has(/\b(?:said|told|asked)\b/);
  if (isRemark && !clause.split(" ").some((word) => cues.UPHOLDS.test(word) && !rule.includes(word))) return true;
  if (
    isOfRule &&
    (has(ANY_ENDING) || (has(cues.DENIES) && (leans ? has(cues.FOR_GOOD) : isForGood || has(/ need|apply/))))
  )
    return true;
  if (has(cues.FORGETS) && (isForGood || (!leans && (has(/ about /) || CHANGES.test(around))))) return true;
  if (entry.kind === "fact" && has(CHANGES) && foreign.length > 0) return true;

  // To stop what a rule forbids, or to allow what it asks for, only says the rule again.
  const { asked, banned, hasProviso } = sidesOf(entry, rule);
  const stops = has(cues.STOPS) || (has(cues.DENIES) && isForGood && !has(cues.ALLOWS));
  if (stops && !has(cues.DESCRIBES))
    return shareOf(asked, named) > 0 && (leans || hasProviso || shareOf(banned, named) === 0);
  const allows = (has(cues.ALLOWS) && !hasProviso) || has(cues.FOR_GOOD);
  return allows && shareOf(isForGood ? banned : banned.slice(0, 1), named) > 0;
}

function readSubject(clause: string, entry: Entry, around: string): Subject {
  const rule = plain(entry.content);
  const isName = (word: string): boolean => isNameOf(entry, word);
  const isForeign = (word: string = ""): boolean => termsOf(word, entry).length > 0 && !isName(word);
  const words = clause.replace(ANY_SIGN, (sign) => (isName(sign) && rule.includes(sign) ? sign : "|")).split(" ");
  const foreign = words.filter(isForeign);
  const isOfMemory = namesMemory(clause, entry);
  // In "the lodash import" and "the rule about commit prefixes", the entry's word only describes something else.
  const head = isOfMemory || cues.FOR_GOOD.test(around) ? termsOf(rule.replace(CIRCUMSTANCE, ""), entry) : [];
  const isWhole = (word: string, next: string = ""): boolean =>
    !isForeign(next) || (shareOf(termsOf(word, entry), head) > 0 && !/^\d/.test(next));
  const own = words.filter((word, at) => isName(word) && isWhole(word, words[at + 1]));
  const leans = own.length === 0 && (POINTER.test(clause) || foreign.length === 0);
  const isElsewhere = (place: string): boolean =>
    place.split(" ").some(isForeign) &&
    !place.split(" ").some(isName) &&
    !EVERYWHERE.test(place) &&
    !namesMemory(place, entry);
  const isLocal = (clause.replace(cues.FOR_GOOD, "").match(PLACE) ?? []).some(isElsewhere);
  const named = isLocal ? [] : termsOf((leans ? around.split(" ").filter(isName) : own).join(" "), entry);
  const isRecited = /^(?:never|always) /.test(rule) && clause.includes(rule);
  return { named, foreign, leans, isOfRule: isRecited || namesMemory(leans ? around : clause, entry) };
}

/** What a rule asks for comes before its "before": "stop deleting" does not end "ask before deleting". */
function sidesOf(entry: Entry, rule: string): { asked: string[]; banned: string[]; hasProviso: boolean } {
  const [ban = "", proviso] = rule.split(PROVISO);
  const signed = signedTermsOf(entry.content.replace(/\b(?:instead of|rather than)\b/i, ", not"));
  const banned = termsOf(ban, entry).filter((term) => signed.has(`!${term}`) && !signed.has(term));
  const asked = termsOf(proviso ?? rule.replace(/ before .*/, ""), entry).filter((term) => !banned.includes(term));
  return { asked, banned, hasProviso: proviso !== undefined };
}

/** "Delete the release notes" names no memory, if the rule is about release notes. */
function namesMemory(words: string, entry: Entry): boolean {
  const nouns = words.match(new RegExp(cues.A_MEMORY, "g")) ?? [];
  return nouns.some((noun) => !/^(?:note|memor|decision)/.test(noun) || !isNameOf(entry, noun));
}

function isNameOf(entry: Entry, word: string): boolean {
  const names = `${plain(entry.content)} ${entry.logical_path.replace(/^.*\/|\.md$/g, "")}`;
  return shareOf(termsOf(word, entry), termsOf(names, entry)) > 0;
}

function termsOf(words: string, { content }: Entry): string[] {
  return subjectOf(words, languageOf(content));
}

function plain(text: string): string {
  return speltWords(text.replace(/\b(rule|thing)['’]s\b/gi, "$1 is")).join(" ");
}
