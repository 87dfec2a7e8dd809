import { spellOut } from "../../../core/cues/grammar.ts";
import type { SnapshotMessage } from "../../../core/snapshot.ts";
import { cite } from "../../../signals/calls.ts";
import { classifyWording, leastLogit } from "../classifier/model.ts";
import { type Marker, markerAfter, peel, readHeading } from "../text/clauses.ts";
import { isForeign, peelForeign } from "../text/language.ts";
import { unmask } from "../text/literals.ts";
import { isTemporary } from "./alone.ts";
import { type Ending, readFinish, readWithdrawal } from "./endings.ts";
import { isCommand, isStanding } from "./kinds.ts";
import type { Reading } from "./mention.ts";
import type { Passage, Turn } from "./passages.ts";
import { recantationsIn } from "./recanting.ts";
import { readStatement } from "./wording.ts";

const QUESTION =
  /[?？؟]\W*$|^(?:[Ww]h(?:at|y|ich|ere|o)|[Hh]ow) (?:is|are|do|does|did|can|should|would)\b|^(?:[Ss]h(?:ould|all)|[Cc]an) (?:we|[Ii]) |^¿|[吗嗎呢]。?$|(?:です|ます)か。?$/;
/** An order that is only worded as a question. Captures "always" or "never", if one follows. */
const POLITE_REQUEST =
  /^(?:\w+, )?(?:can|could|would|will) you (?:please )?((?:always|never) (?!see|access|know|remember|tell))?/i;
/** It asks only whether an order was heard. */
const TAG = /,? (?:ok(?:ay)?|got it|understood|all ?right|clear|deal|please|will you|would you)\?+$/i;
/** "Remember password should be off" is about a checkbox. */
const NAMES_FEATURE =
  /^["“]?remember (?!(?:that|to|the|an?|my|our|I|we|you|this|it|all|every)\b)(?:\w+ ){1,2}(?:option|checkbox|button|toggle|feature|setting|should|is broken|(?:isn'?t|is not|doesn'?t|does not|not) work)/i;
/** The time at which an agent's note was made, and the label that says it is to be kept. */
const NOTE_TIME = /^\[?\d\d?:\d\d(?: ?[ap]m)?\]?\s*[-–—:]?\s*/i;
const NOTE_LABEL = /^(?:important|fact|preference|note|decided|learn(?:ed|t)|til|workaround)\s*[:–—-]\s+/i;
/** It begins a rule, but before a description it only means "at present". */
const AS_OF_TODAY =
  /^(?:\w+, )?(?:as of|as from|from|effective|beginning) (?:today|now)\b(?! on|'s),? |,? as of (?:today|now)(?=\W*$)/i;
/** People say these to stress a point in an argument as often as to have it kept. */
const REMINDER = /^(?:\w+,? )?(?:remember,|(?:keep|bear) in mind|do(?: not|n'?t) forget)/i;

/** Reads the turns of one conversation, sentence by sentence. `zone` is where the speaker was. */
export function readTurns(turns: Turn[], zone: string): Map<SnapshotMessage, Reading[]> {
  const findRecantation = recantationsIn(turns);
  const inHindsight = (reading: Reading, at: number): Reading => {
    const { result } = reading;
    if (typeof result === "string" || result.act !== "state" || result.flaw) return reading;
    const recantation = at < turns.length - 1 && findRecantation(result.content, at);
    if (!recantation) return reading;
    return { ...reading, result: recantation.isSure ? "withdrawn" : { ...result, explicit: false, flaw: "doubted" } };
  };
  return new Map(
    turns.map((turn, at) => {
      const readings = turn.passages.flatMap((passage, index) => readPassage(turn, passage, index, zone));
      return [turn.message, readings.map((reading) => inHindsight(reading, at))];
    }),
  );
}

function readPassage({ message, noted, passages }: Turn, passage: Passage, index: number, zone: string): Reading[] {
  const { quote, doubt, setting, afterthought } = passage;
  const [before, next] = [passages[index - 1], passages[index + 1]];
  const reading = (result: Reading["result"]): Reading[] => [{ quote, clause: unmask(passage.text), result }];
  if (doubt === "hypothetical" || doubt === "pasted") return reading(doubt);
  if (before && afterthought?.takesBack === false) return reading("fragment");
  if (next?.afterthought?.takesBack) return reading("hypothetical");
  const { text, marker } = peelPassage(passage, next, noted);
  if (doubt === "long" && !marker) return reading("pasted");
  if (text === "" || !isQuotable(quote)) return reading("vague");
  const spelt = spellOut(text);
  if (isTemporary(passage.heading)) return reading("temporary");
  const asks = QUESTION.test(passage.text) && !(marker && isOrderAsked(passage.text, text));
  const ended = (ending: Ending | null): Reading[] => {
    if (!ending || asks || noted || doubt || passage.isQuestioned || isTemporary(spelt)) return [];
    const unrated = { noted, explicit: true, logit: 0, isWork: false, flaw: null };
    return reading({ ...ending, ...unrated, content: unmask(ending.content), citation: cite(message, quote) });
  };
  const withdrawal = ended(readWithdrawal(spelt));
  if (withdrawal.length > 0) return next?.afterthought ? reading("temporary") : withdrawal;
  const logit = classifyWording(passage.text, setting);
  const news = marker ? [] : ended(readFinish(spelt));
  // Only in work is a question often an order. "Stop…" may end a stored rule, however it is rated.
  const least = asks && setting.length === 0 ? -1 : leastLogit(spelt);
  const isUnlikely = logit < least && !/^stop \w+ing /i.test(spelt);
  if (isUnlikely && (asks || !marker)) return news.length > 0 ? news : reading(asks ? "question" : "unlikely");
  if (quote.includes("[REDACTED]")) return reading("secret");
  const foreign = isForeign(passage.text);
  const said = {
    passage,
    before,
    message,
    noted,
    zone,
    text,
    spelt,
    asks,
    logit,
    foreign,
    marker: asks ? null : marker,
  };
  return [readStatement(said), ...news];
}

function isQuotable(quote: string): boolean {
  return quote.length >= (/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u.test(quote) ? 4 : 8);
}

function isOrderAsked(sentence: string, peeled: string): boolean {
  return POLITE_REQUEST.test(sentence) || POLITE_REQUEST.test(peeled) || TAG.test(sentence);
}

/** A marker may stand in a heading, or after what it marks, as in "Use tabs. That's our convention." */
function peelPassage(
  passage: Passage,
  next: Passage | undefined,
  noted: boolean,
): { text: string; marker: Marker | null } {
  const sentence = noted ? passage.text.replace(NOTE_TIME, "") : passage.text.replace(TAG, ".");
  if (NAMES_FEATURE.test(sentence)) return { text: sentence.replace(/[.!]+$/, ""), marker: null };
  if (noted && NOTE_LABEL.test(sentence)) return peel(sentence.replace(NOTE_LABEL, ""), "remember");
  if (sentence.endsWith(":")) return { text: "", marker: null };
  const listed = passage.isItem ? readHeading(passage.heading).marker : null;
  const given = listed ?? markerAfter(next?.text ?? "");
  const isOrder = /^c/i.test(sentence) && POLITE_REQUEST.exec(sentence)?.[1] !== undefined;
  const { text, marker } =
    peelForeign(sentence) ?? peel(sentence.replace(AS_OF_TODAY, ""), isOrder ? "standing" : given);
  if (AS_OF_TODAY.test(sentence) && (isCommand(text) || isStanding(spellOut(text))))
    return { text, marker: "standing" };
  return { text, marker: marker === "remember" && REMINDER.test(sentence) ? "reminder" : marker };
}
