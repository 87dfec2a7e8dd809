import type { SnapshotMessage } from "../../../core/snapshot.ts";
import { classifyWording } from "../classifier/classify.ts";
import { isPlain } from "../classifier/plain.ts";
import {
  type Clause,
  lowerFirst,
  type Marker,
  peel,
  readHeading,
  splitClauses,
  splitGapped,
  withoutEveryProject,
} from "../text/clauses.ts";
import { fixDates } from "../text/dates.ts";
import { isForeign } from "../text/language.ts";
import { detach, unseal } from "../text/literals.ts";
import { spellOut } from "../text/sentences.ts";
import { dangles, isVague, withoutReason } from "../text/substance.ts";
import { isKnown, readWords } from "../text/words.ts";
import { kindOf } from "./kinds.ts";
import type { Passage } from "./passages.ts";
import type { Reading, Statement } from "./statement.ts";

/** A sentence that asks to be kept, or that the classifier has not ruled out. */
export interface Said {
  passage: Passage;
  before: Passage | undefined;
  message: SnapshotMessage;
  noted: boolean;
  zone: string;
  /** Without its lead-in. */
  text: string;
  asks: boolean;
  marker: Marker | null;
  /** Null if it has a marker. */
  logit: number | null;
}

const LONGEST_CONTENT = 400;
/** A clause is left out if it scores this much lower than the best in its sentence, and is unlikely in itself. */
const CLAUSE_MARGIN = 1.5;
const ENDS_IN_CJK = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]$/u;
const ALWAYS = /^(?:[^,]+, )?(?:(?:we|you)(?: should| must)? )?(?:always|never|do not ever)\b/i;
/** A version, an issue, a commit or a dated file ties an order to its occasion. */
const PARTICULAR =
  /\bv?\d+\.\d+\.\d|#\d|\b(?:PR|issue|phase|step|story|task) \d|\d{4}-\d\d-\d\d[\w.-]|\b(?=\w*\d)[\da-f]{7,40}\b/i;
const POINTER = /\b(?:it|them|this|that)\b/;
const POLITE = /^(?:can|could|would|will) you (?:please )?(.+?)\??$/i;

/** The statements that a sentence makes, each in the speaker's own words and fit to be read alone. */
export function statementsIn(said: Said): Reading[] {
  const { passage, marker } = said;
  const text = marker ? said.text.replace(POLITE, "$1") : said.text;
  const foreign = isForeign(text);
  const parts = foreign ? [text] : partsOf(text, said);
  return parts.map((part): Reading => {
    const reading = { quote: passage.quote, clause: unseal(part) };
    if (foreign) return { ...reading, result: statementOf(part, said, said.asks, true) };
    const words = readWords(withoutReason(spellOut(part)));
    const isEmpty = isVague(words);
    if (!isEmpty && !dangles(words))
      return {
        ...reading,
        result: statementOf(part, said, part.endsWith("?") || (said.asks && part === text && !marker), false),
      };
    const joined = isEmpty && !(ALWAYS.test(part) && POINTER.test(part)) ? null : withSentenceBefore(part, said);
    if (joined) return { ...reading, quote: joined.quote, result: statementOf(joined.text, said, false, false, part) };
    if (isEmpty) return { ...reading, result: "vague" };
    return { ...reading, result: marker ? "dangling" : statementOf(part, said, true, false) };
  });
}

/** Leaves out a question or an errand beside the statement, and parts two statements that could change separately. */
function partsOf(text: string, { marker, passage }: Said): string[] {
  const clauses = splitClauses(text);
  if (clauses.length === 1) return marker || ALWAYS.test(text) ? splitGapped(text) : [text];
  const groups: Clause[] = [];
  for (const clause of clauses) {
    const last = groups.at(-1);
    const isReason = /^, (?:since|because)/.test(clause.joiner) && marker !== null;
    const isQuestion = clause === clauses.at(-1) && text.endsWith("?");
    if (last && !isQuestion && (isReason || dangles(readWords(spellOut(clause.text)))))
      last.text += clause.joiner + clause.text;
    else groups.push({ ...clause });
  }
  const logits = groups.map((group) => (group.text.endsWith("?") ? -9 : classifyWording(group.text, passage.setting)));
  const best = Math.max(...logits);
  const isKept = (logit: number, at: number): boolean =>
    (marker !== null && at === 0) || logit >= Math.min(0, best - CLAUSE_MARGIN);
  const parts: string[] = [];
  for (const [at, { text: part, joiner }] of groups.entries()) {
    if (!isKept(logits[at] ?? 0, at)) continue;
    const follows = at > 0 && isKept(logits[at - 1] ?? 0, at - 1);
    const standsApart =
      /\b(?:and|but)\b/.test(joiner) && (marker !== null || Math.min(...logits.slice(at - 1, at + 1)) > 0);
    parts.push(follows && !standsApart ? parts.pop() + joiner + part : peel(part).text);
  }
  return parts;
}

/** "The cache is shared. Never flush it." is one fact. */
function withSentenceBefore(
  part: string,
  { passage, before, message, asks }: Said,
): { quote: string; text: string } | null {
  if (!before || before.doubt || asks || before.quote.includes("[REDACTED]")) return null;
  const start = message.content.lastIndexOf(before.quote, message.content.indexOf(passage.quote));
  const quote = message.content.slice(start, message.content.indexOf(passage.quote, start) + passage.quote.length);
  const lead = peel(before.text).text;
  const words = readWords(spellOut(lead));
  if (start < 0 || quote.length > LONGEST_CONTENT || quote.includes("\n") || isVague(words) || dangles(words))
    return null;
  return { quote, text: `${lead}${lead.endsWith("?") ? "" : "."} ${capitalised(part, false)}` };
}

function statementOf(
  text: string,
  said: Said,
  needsContext: boolean,
  foreign: boolean,
  main: string = text,
): Statement {
  const { passage, message, marker, logit, noted } = said;
  const { scope: where } = readHeading(passage.heading);
  const scoped = where
    ? `${where}, ${isKnown(text.split(" ")[0]?.toLowerCase() ?? "") ? lowerFirst(text) : text}`
    : text;
  const everywhere = noted ? null : withoutEveryProject(scoped);
  const spelt = spellOut(main);
  const told = foreign
    ? marker === "standing"
      ? "instruction"
      : "fact"
    : kindOf(spelt, spellOut(passage.text), marker);
  // An agent cannot vouch for what a person wants.
  const kind = noted && (told === "instruction" || told === "preference") ? "fact" : told;
  const dated = fixDates(everywhere ?? scoped, message.created_at, said.zone);
  const stop = /[.!?。！？।]$/.test(dated.text) ? "" : ENDS_IN_CJK.test(dated.text) ? "。" : ".";
  const content = detach(unseal(capitalised(dated.text, foreign) + stop));
  const isWork = passage.setting.length > 0;
  const isSure = logit !== null && (main === text ? isPlain(text, isWork) : ALWAYS.test(main));
  const isPassing = needsContext || content.length > LONGEST_CONTENT || (isWork && PARTICULAR.test(content));
  return {
    act: "state",
    kind,
    content,
    explicit: logit === null || (isSure && !isPassing),
    cue: marker ? { remember: "something to remember", standing: "a standing instruction" }[marker] : "a statement",
    standing: kind === "goal" || marker === "standing" || ALWAYS.test(spelt),
    ...(logit === null ? {} : { rating: { logit, isWork, needsContext: isPassing } }),
    ...(dated.lastDay && kind !== "decision" && kind !== "lesson" ? { expires: dated.lastDay } : {}),
    ...(everywhere === null ? {} : { scope: "user" }),
  };
}

/** A name such as pnpm keeps its small letter. */
function capitalised(text: string, foreign: boolean): string {
  const opening = /^[a-z]+(?=[ ,']|$)/.exec(text)?.[0] ?? "";
  const isWord = foreign || isKnown(opening) || spellOut(`${opening} `) !== opening;
  return isWord ? text.charAt(0).toUpperCase() + text.slice(1) : text;
}
