import type { Evidence } from "@botholomew/knowledge";
import { UNSETTLED } from "../core/cues/doubts.ts";
import { quotedText } from "../core/evidence.ts";
import type { ProposedFact } from "../core/proposal.ts";
import { oneLine } from "../core/text.ts";
import { heedsAfterthought } from "./afterthought-rule.ts";
import { findDroppedLimit } from "./conditions.ts";
import { findListed, findUnqualified, listAdded, listDropped } from "./departures.ts";
import { type Basis, citedMessage, type Grounds } from "./evidence-rules.ts";
import { type Fault, faultIf } from "./fault.ts";
import { isAgainst, reversalOf } from "./stance.ts";
import { isAssent, languageOf, sharedWords, subjectOf } from "./stems.ts";
import { wordsOf } from "./tokens.ts";
import { ENDS_NEGATION, NEGATIONS, POINTERS, respell, SUSPENDS_NEGATION } from "./vocabulary.ts";

export type Stated = Pick<ProposedFact, "content" | "expires"> & Partial<Pick<ProposedFact, "kind">>;

/** One word in common with the quoted sentence is enough. A whole message must hold this share of the item's words. */
const SHARE_IN_MESSAGE = 1 / 3;
/** A statement with more words of its own than this is put in other words altogether. */
const MOST_IN_ITEM = 2;
/** A negation further back than this many words is about something else. */
const NEGATION_REACH = 8;
/** A plain fact is given with its date, which says as much as these words do. */
const AS_OF = /^(?:today|right now|at the moment)\b/i;

/** "In three years" is rightly stored as a year or a date. */
const DATE = /\b(?:19|20)\d\d(?:-\d\d){0,2}\b/g;

/** A quote shows that something was said. These rules ask whether it was this. */
export function supported(fact: Stated, { trusted, evidence }: Grounds, basis: Basis): Fault | undefined {
  const related = trusted.filter((item) => bearsOn(fact.content, item, evidence, basis));
  return (
    faultIf(related.length === 0, "unrelated_evidence", "It has nothing in common with its quotes.") ??
    keepsMeaning(fact, related, basis) ??
    keepsNumbers(fact.content, evidence, basis) ??
    keepsReach(fact.content, related, basis, fact.kind !== "fact")
  );
}

/** A statement is in doubt if it is what was said but for one more item in a list, or is a rule with a narrowing word less. */
export function keepsReach(
  statement: string,
  quotes: Evidence[],
  basis: Basis,
  isRule: boolean = true,
): Fault | undefined {
  const sentences = quotes.map(quotedText);
  const telling = (text: string): string => subjectOf(text, languageOf(statement)).join();
  if (
    sentences.some(
      (sentence) => telling(sentence).startsWith(telling(statement)) || sentence.includes(statement.slice(1, -1)),
    )
  )
    return undefined;
  const added = listAdded(statement, sentences.join("\n"));
  if (added.length > MOST_IN_ITEM) return undefined;
  const heard = (): string => quotes.map((item) => citedMessage(item, basis)?.content).join("\n");
  const isBorne = (quote: string): boolean =>
    listAdded(statement, quote).length === added.length && listDropped(statement, quote, "all").length === 0;
  const listed = added.length > 0 && added.includes(findListed(statement, heard()) ?? "") && sentences.some(isBorne);
  if (!listed && (!isRule || added.length > 0 || !sentences.every((each) => findUnqualified(statement, each))))
    return undefined;
  const detail = listed ? "It lists something that its quotes do not." : "It leaves out a word that narrows its quote.";
  return { reason: "quote_denied", detail, isDoubt: true };
}

/** A statement is in doubt if it drops a number of its quotes, and has one that none of the cited messages does. */
function keepsNumbers(statement: string, evidence: Evidence[], basis: Basis): Fault | undefined {
  const numbersIn = (text: string): string[] =>
    respell(text)
      .replace(DATE, "")
      .replace(/(?<=\d),(?=\d{3})/g, "")
      .match(/\d+/g) ?? [];
  if (!/\d/.test(statement)) return undefined;
  const messages = evidence.map((item) => citedMessage(item, basis));
  const heard = numbersIn(messages.flatMap((each) => [each?.content, each?.tool_input, each?.answers]).join("\n"));
  const own = numbersIn(statement);
  const added = own.find((number) => !heard.includes(number));
  const dropped = evidence.flatMap(({ quote }) => numbersIn(quote)).find((number) => !own.includes(number));
  if (!added || !dropped) return undefined;
  return { reason: "quote_denied", detail: `It says ${added} where its quote says ${dropped}.`, isDoubt: true };
}

/** One quote that bears a statement out is enough, unless another flatly denies it. */
export function keepsMeaning({ content, expires, kind }: Stated, quotes: Evidence[], basis: Basis): Fault | undefined {
  if (quotes.every(isDenied) && !isAgainst(content))
    return { reason: "quote_denied", detail: "The quote is cut out of a sentence that denies it." };
  if (!quotes.every((item) => citedMessage(item, basis)?.kind === "message")) return undefined;
  const sentences = quotes.map(quotedText);
  if (sentences.every((each) => UNSETTLED.test(each)) && !UNSETTLED.test(content) && !/\bused to\b/i.test(content))
    return {
      reason: "quote_denied",
      detail: "The quoted sentence does not settle it.",
      mend: "Ask the user whether it is to hold, and quote their answer.",
      isDoubt: true,
    };
  const afterthought = expires ? undefined : heedsAfterthought(content, quotes, basis);
  if (afterthought) return afterthought;
  const reversals = sentences.map((sentence) => reversalOf(content, sentence));
  const limits = sentences.map((sentence) =>
    findDroppedLimit(content, kind === "fact" ? sentence.replace(AS_OF, "") : sentence, Boolean(expires)),
  );
  if (!reversals.includes("surely") && quotes.some((_, at) => !reversals[at] && !limits[at])) return undefined;
  const detail = reversals.some(Boolean)
    ? "It turns round what the quoted sentence says."
    : `It leaves out a limit that the quoted sentence sets: ${limits[0]}.`;
  return { reason: "quote_denied", detail, isDoubt: reversals.some((each) => each !== "surely") };
}

function bearsOn(text: string, item: Evidence, evidence: Evidence[], basis: Basis): boolean {
  const message = citedMessage(item, basis);
  if (!message) return false;
  const said = quotedText(item);
  const holds = (other: string): boolean => sharedWords(text, other) >= SHARE_IN_MESSAGE;
  if (sharedWords(text, `${said} ${message.tool_name ?? ""}`) > 0 || holds(message.content)) return true;
  // A call is about what came of it.
  if (message.kind === "tool_use") return evidence.some((other) => sharedWords(text, other.quote) > 0);
  if (isAssent(said) || wordsOf(said).some((word) => POINTERS.has(word))) {
    const cited = evidence.filter(
      ({ origin, thread_id, sequence }) =>
        origin === "agent" && thread_id === item.thread_id && sequence < item.sequence,
    );
    if (isAssent(said) && cited.some((other) => sharedWords(text, quotedText(other)) > 0)) return true;
    if ([message.answers ?? "", ...cited.map(quotedText)].some(holds)) return true;
  }
  return languageOf(text) !== languageOf(said);
}

/** Whether the quote leaves out a negation that governs it. */
function isDenied({ quote, sentence = "" }: Evidence): boolean {
  const lead = sentence.slice(0, Math.max(0, sentence.indexOf(oneLine(quote))));
  // "Never do this: …" and "I never said, “…”" reach past their punctuation.
  const clause = lead.replace(/[,:]\s*(?=["“'‘«]$)|:\**\s+…\s+\S+\s*$/u, " ").split(/[,;:()—–.!?]|\s-+\s/);
  const words = wordsOf(clause.at(-1) ?? "");
  const at = words.findLastIndex((word) => NEGATIONS.has(word));
  if (at < 0 || words.length - at > NEGATION_REACH || (words[at] === "no" && at === 0)) return false;
  const governed = [...words.slice(at + 1), ...wordsOf(quote).slice(0, 1)];
  const forbids = words.slice(0, at + 1).some((word) => /^(?:should|must)/.test(word));
  const suspended = !forbids && words.slice(0, at).some((word) => SUSPENDS_NEGATION.has(word));
  return !suspended && !governed.some((word) => ENDS_NEGATION.has(word));
}
