import type { Entry, Evidence } from "@botholomew/knowledge";
import { CHANGES } from "../core/cues/doubts.ts";
import { spellOut } from "../core/cues/grammar.ts";
import { REASON } from "../core/cues/pronouns.ts";
import * as cues from "../core/cues/withdrawals.ts";
import { signedTermsOf } from "../core/likeness.ts";
import { limitsOthers, passageOf, splitClauses } from "./clauses.ts";
import { type Basis, citedMessage, type Grounds } from "./evidence-rules.ts";
import { type Fault, faultIf } from "./fault.ts";
import { sentencesAround } from "./sentence.ts";
import { hasKin, isAssent, languageOf, sharedWords, shareOf, stemsOf } from "./stems.ts";
import { speltWords, wordsOf } from "./tokens.ts";
import { FUNCTION_WORDS, LIGHT_WORDS, NEGATIONS, respell } from "./vocabulary.ts";

/** A question of one of these kinds is an order, or becomes one with a yes. */
const REQUEST = /^(?:\w+ )?(?:can|could|would|will) (?:you|we)\b/;
const OFFER =
  /\b(?:(?:should|shall|can) (?:I|we)|(?:(?:do|would) you )?(?:want|like) (?:me )?to|are you(?= \w+ing))\b/i;
const ONE_WORD = /^\P{L}*(?:\p{sc=Latin}*|\p{L}{1,3})\P{L}*$/u;
/** After a word for dropping a rule, these only say its ban again. */
const RECITED = /\b(?:never|no|not|only|without)\b(?= )/g;
/** What follows one of these in a ban is what the ban asks for. */
const PROVISO = /\b(?:without|unless|until)\b.*/is;

/** "Forget that" can mean a rule that was stated no more messages ago than this. */
const JUST_SAID = 6;

/** What is said beside a clause, which it may lean on. */
interface Setting {
  /** What "that" or "it" would stand for. */
  earlier: string;
  /** Whether that was spoken of as a rule, and not as a piece of work. */
  isOfRule: boolean;
  isForGood: boolean;
  /** Whether no order follows the clause, which might be its occasion. */
  isLast: boolean;
}

/**
 * No one reviews an agent's call, and the person is there to be asked. So an entry goes only on a clause of which every
 * word is accounted for, by a form of withdrawal or by the entry, and which nothing beside it limits.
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
  const clauses = splitClauses(passageOf(item, basis).join("\n")).filter((clause) => plain(clause) !== "");
  const isJustSaid = entry.evidence.some(
    ({ thread_id, sequence }) => thread_id === item.thread_id && item.sequence - sequence <= JUST_SAID,
  );
  const isForGood = clauses.some((clause) => cues.FOR_GOOD.test(plain(clause)));
  const isEnding = clauses.map((clause, at) => {
    const own = clauses.slice(0, at).findLast((each) => namedIn(plain(each), entry).length > 0);
    const recalled = isJustSaid ? entry.content : sharedWords(entry.content, turn) >= 1 / 2 ? turn : "";
    const setting = {
      earlier: own ?? recalled,
      isOfRule:
        isJustSaid || [...clauses, turn.includes("?") ? turn : ""].some((each) => namesMemory(plain(each), entry)),
      isForGood,
      isLast: clauses.slice(at + 1).every((later) => CHANGES.test(later) || isEmpty(plain(later), entry)),
    };
    return (!/\?\W*$/.test(clause) || REQUEST.test(plain(clause))) && ends(plain(clause), entry, setting);
  });
  const isDoubted = (clause: string): boolean => limitsOthers(clause) || cues.HEDGES.test(plain(clause));
  if (clauses.some((clause, at) => !isEnding[at] && isDoubted(clause))) return false;
  const [reply = ""] = clauses;
  const isYes = isAssent(reply) && (ONE_WORD.test(reply) || isEmpty(plain(reply), entry));
  return isEnding.includes(true) || (isYes && offersToEnd(turn, entry));
}

/** In a language whose forms are not known, a question that gives the path is taken for the one that was asked for. */
function offersToEnd(turn: string, entry: Entry): boolean {
  const { logical_path: path, content } = entry;
  const question = sentencesAround(turn.includes("?") ? "?" : turn.slice(-1), turn)[1].replaceAll("`", "");
  if (question.endsWith(`Shall I forget ${path}?`)) return true;
  if (question.includes(path) && languageOf(question.replace(path, "")) !== "en") return true;
  const offer = question.split(OFFER)[1]?.replace(content.replace(/\.$/, ""), "").replace(path, "that rule") ?? "";
  const earlier = turn.includes(path) || sharedWords(content, turn) >= 1 / 2 ? content : "";
  const isOfRule = turn.includes(path) || namesMemory(plain(turn), entry);
  return ends(plain(offer), entry, { earlier, isOfRule, isForGood: false, isLast: true });
}

function ends(said: string, entry: Entry, { earlier, isOfRule, isForGood, isLast }: Setting): boolean {
  const clause = said.replace(cues.SINCE, "");
  const rule = entry.content.replace(REASON, "");
  const isOfMemory = namesMemory(clause, entry);
  const own = namedIn(clause, entry);
  const points = own.length === 0 && (isOfMemory || /\b(?:that|it|this|they|them)\b/.test(clause));
  const named = points ? namedIn(plain(earlier), entry) : own;
  if (named.length === 0 || cues.FALLS_SHORT.test(clause) || namesPart(named, rule)) return false;
  const has = (form: RegExp, recites: boolean = false): boolean => {
    const found = form.exec(clause);
    if (!found) return false;
    const after = clause.slice(found.index + found[0].length);
    const rest = [clause.slice(0, found.index), ...found.slice(1), recites ? after.replace(RECITED, "") : after];
    return isEmpty(rest.join(" ").replace(/\b(the|that) no\b/, "$1"), entry);
  };
  const isMeant = isOfMemory || (points ? isOfRule && isLast : /\b(?:never|always) /.test(clause));
  if (has(cues.DISCARDS, true) && isMeant) return true;
  if (has(cues.FORGETS, true) && (isMeant || isForGood || (isLast && !points && /\b(?:about|back)\b/.test(clause))))
    return true;
  const tellsOfChange = CHANGES.test(clause) && sharedWords(rule, clause) >= 1 / 2 && !isEmpty(clause, entry);
  if (entry.kind === "fact" && tellsOfChange) return true;

  const { asked, banned, hasProviso } = sidesOf(rule, entry);
  const isLasting = isForGood || /\b(?:now|again)\b/.test(clause);
  if (has(cues.STOPS) || (isForGood && has(cues.EXCUSES))) {
    // The first word is the point of a rule: "stop deleting" does not end "ask before deleting".
    const isOfPoint = shareOf(asked.slice(0, 1), /^stop/.test(clause) && !hasProviso ? named.slice(0, 1) : named) === 1;
    const isSettled =
      isForGood || (shareOf(asked, named) > 1 / 2 && (isLast || named.length > 2 || !/^stop/.test(clause)));
    return isOfMemory || (isOfPoint && isSettled && (hasProviso || shareOf(named, banned) === 0));
  }
  // Leave is what a ban with a proviso provides for.
  const allows = has(cues.ALLOWS) ? isLasting || isLast : has(cues.PERMITS) && (hasProviso ? isForGood : isLasting);
  const isWhole = shareOf(banned, named) > 1 / 2 || (isLasting && !has(cues.PERMITS)) || isForGood;
  return allows && !isOfMemory && isWhole && shareOf(banned.slice(0, 1), named) === 1;
}

function sidesOf(rule: string, entry: Entry): { asked: string[]; banned: string[]; hasProviso: boolean } {
  const signed = signedTermsOf(spellOut(respell(rule)));
  const proviso = namedIn(plain(PROVISO.exec(rule)?.[0] ?? ""), entry);
  const terms = namedIn(plain(rule), entry);
  const banned = terms.filter((term) => signed.has(`!${term}`) && !signed.has(term) && !proviso.includes(term));
  const asked = proviso.length > 0 ? proviso : terms.filter((term) => !banned.includes(term));
  return { asked, banned, hasProviso: proviso.length > 0 };
}

/** The stems that some words have of the entry's. */
function namedIn(words: string, entry: Entry): string[] {
  const telling = wordsOf(withoutFrames(words, entry)).filter((word) => !LIGHT_WORDS.has(word) && !NEGATIONS.has(word));
  return stemsOf(telling.join(" "), languageOf(entry.content)).filter((term) => hasKin(term, namesOf(entry)));
}

/** "Delete the release notes" names no memory, if the rule is about release notes. */
function namesMemory(words: string, entry: Entry): boolean {
  return words !== withoutMemory(words, entry);
}

function withoutMemory(words: string, { content }: Entry): string {
  return words.replace(new RegExp(cues.A_MEMORY, "gi"), (noun) =>
    /^\w+$/.test(noun) && sharedWords(noun, content) === 1 ? noun : "",
  );
}

/** Whether the words name only one of the things that a rule lists. */
function namesPart(named: string[], rule: string): boolean {
  const items = rule
    .split(/\s(?:and|or|nor)\s(?!not|never|do not|don)/i)
    .map((item) => stemsOf(item, languageOf(rule)));
  return items.some((item) => item.length > 0 && shareOf(item, named) === 0);
}

/** Whether some words say nothing but what the entry does. */
function isEmpty(words: string, entry: Entry): boolean {
  const [names, language] = [namesOf(entry), languageOf(entry.content)];
  const spoken = languageOf(words);
  const isForeignGrammar = (word: string): boolean => spoken !== "en" && FUNCTION_WORDS[spoken]?.has(word) === true;
  return wordsOf(withoutFrames(words, entry)).every(
    (word) =>
      cues.HARMLESS.has(word) ||
      (!NEGATIONS.has(word) && (isForeignGrammar(word) || shareOf(stemsOf(word, language), names) === 1)),
  );
}

function namesOf({ content, logical_path }: Entry): string[] {
  return stemsOf(`${respell(content)} ${logical_path.replace(/^.*\/|\.md$/g, "")}`, languageOf(content));
}

function withoutFrames(words: string, entry: Entry): string {
  return [REQUEST, cues.FOR_GOOD].reduce(
    (rest, frame) => rest.replace(frame, " "),
    withoutMemory(words.replace(/\bthis (?=rule)/, ""), entry),
  );
}

function plain(clause: string): string {
  return speltWords(clause.replace(/\b(rule|thing)['’]s\b/gi, "$1 is").replace(/-only\b/gi, "")).join(" ");
}
