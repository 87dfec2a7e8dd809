import { readForeign } from "../frames/foreign.ts";
import { recognise, SUPPOSES } from "../frames/index.ts";
import { readNote } from "../frames/notes.ts";
import type { DropReason, Setting, Statement } from "../frames/statement.ts";
import { type Clause, inFull, splitClauses } from "../text/clauses.ts";
import { thingMentioned, withDeed } from "../text/reference.ts";
import { ownSentences } from "../text/sentences.ts";
import { COMPLAINTS } from "../words/code.ts";
import {
  COMMISSION,
  EXASPERATION,
  FROM_NOW_ON,
  JOKING,
  REMEMBER,
  REPORTED_VERBS,
  ROLE_PLAY,
  RULE_NOUNS,
} from "../words/cues.ts";
import { pattern } from "../words/list.ts";
import { readAside } from "./asides.ts";
import { expand } from "./coordination.ts";
import { withNamingRules } from "./naming.ts";
import { addReading, polish, type Reading, screen } from "./reading.ts";

/** Past this length a message is mostly a document or a brief for one task, and only marked statements count. */
const LONG_MESSAGE = 2000;

/** How many sentences back the subject of a rule may have been given. */
const REACH = 2;

const JOKES = pattern`(?:^|\s)${JOKING}\W*$`;
const COMPLAINS = pattern`\b${COMPLAINTS}\b`;
const PLAYS = pattern`(?:^|\b(?:to|please|let's|on,?) )${ROLE_PLAY}\b`;
const COMMISSIONS = pattern`\b${COMMISSION}\b`;
const INSISTS = pattern`\b${EXASPERATION}\b(?: (?:that|before))?[.,:!]?(?: to\b)?`;
const REPORTS = pattern`^(?!I |we |you )(?:\S+ ){1,4}(?<!\b(?:I|we|you|should have) )${REPORTED_VERBS}\b`;
const POLITE_REQUEST = /^(?:can|could|would|will) you\b/i;
const OPENS_QUESTION = pattern`^(?:what|why|how|who|which|where
  |(?:do|does|did|is|are|should|can|could|would|have) (?:I|we|you|it|the|there|this|that)\b)`;

/** "That's our convention", "Do that from now on" or "Always.", said after the rule. */
const RATIFIES = pattern`^(?:always|ever)[.!]*$|(?:^(?:\w+,? )?|[,;] )(?:
  (?:this|that|it) is (?:a|an|our|the|my|part of our) (?:\w+ ){0,3}${RULE_NOUNS}\b
  |do (?:this|that|it)(?: that way)? (?:${FROM_NOW_ON}|every time)|always do (?:this|that)\b).*`;
/** "Remember that", said after the fact. */
const REMEMBER_THAT = pattern`(?:^|[,;–—-] )(?:(?:please|so|and|just),? )*
  (?:${REMEMBER}(?: (?:this|that|it))?|keep (?:this|that) in mind(?: (?:for|when) [\w ]+)?)
  (?: ${FROM_NOW_ON}| for (?:later|next time|the future))?(?:,? please)?[.!]*$`;

/** Reads a person's message, clause by clause. */
export function readMessage(message: string, saidAt: string): Reading[] {
  const sentences = ownSentences(message);
  const setting: Setting = { insistent: sentences.some(({ text }) => INSISTS.test(text)), mentioned: [] };
  const readings: Reading[] = [];
  let isPlay = false;
  let isMaterial = message.length > LONG_MESSAGE;
  for (const [index, { quote, text, heading }] of sentences.entries()) {
    isPlay ||= PLAYS.test(text);
    const whole = isPlay || SUPPOSES.test(text) || JOKES.test(text) ? "hypothetical" : readForeign(text);
    if (whole) {
      readings.push({ quote, clause: text, result: typeof whole === "string" ? whole : screen(whole) });
      continue;
    }
    const [before = "", after = ""] = [sentences[index - 1]?.text, sentences[index + 1]?.text];
    const clauses = markedClauses(withDeed(text, before), heading, after);
    if (clauses.length === 0) readings.push({ quote, clause: text, result: "vague" });
    for (const [at, clause] of clauses.entries()) {
      const isQuoted = isMaterial || isReported(clause, clauses[at - 1]);
      const asks = OPENS_QUESTION.test(clause.text) || (at === clauses.length - 1 && text.endsWith("?"));
      const result = isQuoted && !clause.marker ? "pasted" : unlessFault(readClause(clause, asks, setting), text);
      addReading(readings, { quote, clause: inFull(clause), result }, clause.joiner, message);
    }
    const own = readings.splice(readings.findLastIndex((reading) => !reading.quote.endsWith(quote)) + 1);
    const recent = sentences.slice(Math.max(0, index - REACH), index + 1);
    readings.push(...(COMPLAINS.test(text) ? own : withNamingRules(own, recent, message)));
    isMaterial ||= COMMISSIONS.test(text);
  }
  return readings.map((reading) => polish(reading, saidAt));
}

/** Reads one bullet of an agent's daily notes. */
export function readNotes(bullet: string, saidAt: string): Reading[] {
  return ownSentences(bullet).map(({ quote, text }) => {
    const result = readForeign(text) ?? readNote(text);
    if (typeof result === "string") return polish({ quote, clause: text, result }, saidAt);
    const kind = result.kind === "instruction" ? "fact" : result.kind;
    return polish({ quote, clause: text, result: screen({ ...result, kind }) }, saidAt);
  });
}

function readClause(clause: Clause, asks: boolean, setting: Setting): Statement | DropReason {
  const isQuestion = asks && !POLITE_REQUEST.test(clause.text) && clause.marker !== "remember";
  const result = isQuestion ? "question" : recognise(clause, setting);
  const thing = thingMentioned(clause.text);
  if (thing) setting.mentioned.push(thing);
  const isOpen = typeof result === "string" ? result === "no_cue" || result === "request" : !result.explicit;
  return (isOpen && readAside(clause)) || result;
}

function unlessFault(result: Statement | DropReason, sentence: string): Statement | DropReason {
  return typeof result !== "string" && result.descriptive && COMPLAINS.test(sentence) ? "request" : result;
}

/** A marker may come after what it marks, as in "Use tabs. That's our convention." */
function markedClauses(text: string, heading: string, next: string): Clause[] {
  const isFollowedBy = (marker: RegExp): boolean => marker.test(text) || marker.exec(next)?.index === 0;
  const marker = isFollowedBy(RATIFIES) ? "hinted" : isFollowedBy(REMEMBER_THAT) ? "remember" : null;
  const own = [INSISTS, REMEMBER_THAT, RATIFIES].reduce((rest, frame) => rest.replace(frame, ""), text);
  return splitClauses(own, heading).flatMap((clause) => expand({ ...clause, marker: clause.marker ?? marker }));
}

/** In "Bob says to use tabs and never use npm", the second clause is Bob's too. */
function isReported({ text, joiner }: Clause, before: Clause | undefined): boolean {
  if (REPORTS.test(text) && !/^(?:always|never|do not|when|if)\b/i.test(text)) return true;
  return before !== undefined && REPORTS.test(before.text) && !/\b(?:but|so|though)\b/.test(joiner);
}
