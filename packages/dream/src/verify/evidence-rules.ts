import type { Entry, Evidence } from "@botholomew/knowledge";
import type { Origin } from "@botholomew/threads";
import { findPastes } from "@botholomew/threads/internal";
import { isBuiltIn, RULE_LABEL } from "../core/built-in.ts";
import { isRule } from "../core/changes.ts";
import { countThreads, messageKey, newestFromPerson } from "../core/evidence.ts";
import { MIN_QUOTE_LENGTH } from "../core/limits.ts";
import type { Citation, ProposedFact } from "../core/proposal.ts";
import type { Refusal } from "../core/refusal.ts";
import type { Mode, SnapshotMessage } from "../core/snapshot.ts";
import { latest, oneLine } from "../core/text.ts";
import { type Fault, faultIf, isFault } from "./fault.ts";
import { findQuote } from "./find-quote.ts";
import { sentenceOf, surroundingsOf } from "./sentence.ts";
import { isAssent } from "./stems.ts";
import { noControlCharacters, noSecret, notTooLong } from "./text-rules.ts";
import { wordsOf } from "./tokens.ts";

export const PERSON: Origin[] = ["human"];
export const PERSON_OR_AGENT: Origin[] = ["human", "agent"];
export const ANYONE: Origin[] = ["human", "agent", "automation", "tool"];

/** A message dated further ahead than this counts as said now, or it would outrank all that is said until then. */
const CLOCK_SLACK_MS = 86_400_000;
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー]/gu;

export interface Grounds {
  evidence: Evidence[];
  /** The part of it whose origin can ground the item. Only this part dates the item. */
  trusted: Evidence[];
  asOf: string;
  /** When a person last spoke in it, or "". */
  humanAsOf: string;
}

const MAX_QUOTE_CHARACTERS = 4000;

/** Checks every citation against its message, and that one at least comes from `origins`. */
export function ground(citations: Citation[], origins: Origin[], basis: Basis): Grounds | Fault {
  if (citations.length === 0) return { reason: "no_evidence", detail: "It cites no message." };
  const checked = new Map<string, Evidence>();
  for (const citation of citations) {
    // A bare "yes" or "tabs" shows something only beside the turn that it answers.
    const answers = citations.some(
      ({ thread_id, sequence }) => thread_id === citation.thread_id && sequence < citation.sequence,
    );
    const result = checkCitation(citation, basis, answers);
    // An agent in a conversation gave only the quote, and knows of no thread or sequence.
    if (isFault(result) && basis.dictated)
      return result.reason === "quote_not_found" ? { ...result, detail: "The user did not say that." } : result;
    if (isFault(result))
      return { ...result, detail: `Message ${citation.sequence} of thread ${citation.thread_id}: ${result.detail}` };
    checked.set(`${messageKey(result)}:${oneLine(result.quote)}`, result);
  }
  const grounds = groundsOf([...checked.values()], origins);
  const needed = origins.includes("agent") ? "what a person or the agent said" : "a person's own words";
  return faultIf(grounds.trusted.length === 0, "untrusted_origin", `It must rest on ${needed}.`) ?? grounds;
}

export function groundsOf(evidence: Evidence[], origins: Origin[]): Grounds {
  const trusted = evidence.filter((item) => origins.includes(item.origin));
  const asOf = latest(trusted.map((item) => item.said_at));
  return { evidence, trusted, asOf, humanAsOf: newestFromPerson(evidence) };
}

/** A person's own write counts as their words, said when it was written. */
export function writtenAt(time: string): Grounds {
  return { evidence: [], trusted: [], asOf: time, humanAsOf: time };
}

/** What a person wants rests on that person's words, whether its kind or its folder says that it is such a thing. */
export function originsFor({ kind, logical_path }: Pick<Entry, "kind" | "logical_path">): Origin[] {
  const isPersonal = isRule({ kind }) || /^(?:preference|instruction)s?\//i.test(logical_path);
  return isPersonal ? PERSON : PERSON_OR_AGENT;
}

/** Whether it is a rule that rests only on an agent's built-in memory. It can be suggested, and never stored unasked. */
export function isBuiltInRule(fact: ProposedFact, basis: Basis): boolean {
  const cited = fact.evidence.flatMap((citation) => citedMessage(citation, basis) ?? []);
  const builtIn = cited.filter(({ source }) => isBuiltIn(source));
  if (builtIn.length === 0 || cited.some(({ origin }) => origin === "human")) return false;
  return originsFor(fact) === PERSON || builtIn.some(({ content }) => RULE_LABEL.test(content));
}

export function citedMessage(citation: Citation, { messages }: Basis): CitedMessage | undefined {
  const message = messages.get(messageKey(citation));
  return message === "dream_output" ? undefined : message;
}

export function spansThreads({ trusted }: Grounds): Fault | undefined {
  return faultIf(countThreads(trusted) < 2, "single_thread", "An insight needs evidence from two threads or more.");
}

function checkCitation({ thread_id, sequence, quote }: Citation, basis: Basis, answers: boolean): Evidence | Fault {
  const message = basis.messages.get(messageKey({ thread_id, sequence }));
  if (message === undefined) return { reason: "unknown_message", detail: "There is no such message." };
  if (message === "dream_output") return { reason: "dream_output", detail: "It is a dream's own output." };
  const isWhole = basis.dictated && wordsOf(quote).join() === wordsOf(message.content).join();
  const words =
    notTooLong(quote, MAX_QUOTE_CHARACTERS) ??
    noSecret(quote) ??
    (answers && (isAssent(quote) || isWhole) ? undefined : longEnough(quote)) ??
    realWords(quote, message);
  if (isFault(words)) return words;
  return (
    notTooLong(words.quote, MAX_QUOTE_CHARACTERS) ??
    noControlCharacters(words.quote) ?? {
      thread_id,
      sequence,
      ...words,
      said_at: Date.parse(message.created_at) - Date.parse(basis.now) > CLOCK_SLACK_MS ? basis.now : message.created_at,
      origin: isPasted(words.quote, message) ? "tool" : message.origin,
      source: message.source,
    }
  );
}

/** What the log marks as pasted came from elsewhere, as a tool's output does, unless the person typed it too. */
function isPasted(quote: string, { origin, content }: CitedMessage): boolean {
  const isInPaste = origin === "human" && findPastes(content).some((span) => content.slice(...span).includes(quote));
  return isInPaste && !typedParts(content).some((text) => text.includes(quote));
}

/** What stands between the pastes of a person's message. */
export function typedParts(content: string): string[] {
  const pastes = findPastes(content);
  return [...pastes, [content.length]].map(([start], index) => content.slice(pastes[index - 1]?.[1], start));
}

function longEnough(quote: string): Fault | undefined {
  const shown = oneLine(quote.replaceAll("[REDACTED]", ""));
  const length = /[\p{L}\p{N}]/u.test(shown) ? shown.length + (shown.match(WIDE)?.length ?? 0) : 0;
  return faultIf(length < MIN_QUOTE_LENGTH, "quote_too_short", "The quote is too short to show anything.");
}

/** The quote as the message has it, and in speech the sentence around it. */
function realWords(cited: string, message: CitedMessage): Pick<Evidence, "quote" | "sentence"> | Fault {
  for (const text of [message.content, message.tool_input ?? ""]) {
    const span = findQuote(cited, text);
    if (!span) continue;
    const quote = text.slice(span.start, span.end);
    const sentence = message.kind === "message" ? sentenceOf(quote, surroundingsOf(span, text)) : undefined;
    return sentence === undefined ? { quote } : { quote, sentence };
  }
  return { reason: "quote_not_found", detail: "The quote is not in it." };
}

export type CitedMessage = SnapshotMessage & {
  source: string | null;
  /** For a person's message, what the agent had last said. */
  answers?: string;
  /** For a person's message, the input of the agent's last few calls. */
  follows?: string[];
};

/** What the rules need to know besides an item and its entries. It is gathered first, so that verifying does no I/O. */
export interface Basis {
  now: string;
  mode: Mode;
  refusals: Refusal[];
  /** Code worded the items from its own counts, so their words need not be those of their quotes. */
  counted?: boolean;
  /** Who writes, where that is no dream. A person's own write needs no evidence. */
  author?: Entry["author"];
  /** The items claim to be what a person has just asked an agent for, and so may say no more than that person did. */
  dictated?: boolean;
  /** What is retired makes way for a fact of the same write, whose words need not name it. */
  replacing?: boolean;
  /** The messages that the proposal cites, by `messageKey`. */
  messages: ReadonlyMap<string, CitedMessage | "dream_output">;
}
