import { CHANGES } from "../../../core/cues/doubts.ts";
import { spellOut } from "../../../core/cues/grammar.ts";
import { dangles } from "../../../core/cues/pronouns.ts";
import { fixDates } from "../../../core/dates.ts";
import { cite } from "../../../signals/calls.ts";
import { classifyWording } from "../classifier/model.ts";
import { type Clause, lowerFirst, peel, readHeading, splitClauses, withoutEveryProject } from "../text/clauses.ts";
import { unmask } from "../text/literals.ts";
import { isKnown } from "../text/words.ts";
import { isTemporary, isVague } from "./alone.ts";
import { flawOf, isPlain, type Said } from "./keeping.ts";
import { isErrand, isStanding, kindOf } from "./kinds.ts";
import type { Mention, Reading } from "./mention.ts";

const LONGEST_CONTENT = 400;
/** A clause is left out if it scores this much lower than the best in its sentence, and is unlikely in itself. */
const CLAUSE_MARGIN = 1.5;
const ENDS_IN_CJK = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]$/u;
const POLITE = /^(?:can|could|would|will) you (?:please )?(.+?)\??$/i;
/** "Before we open a PR" says nothing without the clause after it. */
const ONLY_SCOPE = /^(?:before|after|when(?:ever)?|if|unless|until|once)\b[^,]*$/i;
/** Without such a clause, the one before it would say more than the person did. */
const EXCEPTS = /\b(?:but|except|unless|only|otherwise)\b/i;

/** The statement that a sentence makes, in the speaker's own words and fit to be read alone. */
export function readStatement(said: Said): Reading {
  const { passage, marker } = said;
  const whole = marker || passage.setting.length > 0 ? said.text.replace(POLITE, "$1") : said.text;
  const reading = (result: Reading["result"]): Reading => ({ quote: passage.quote, clause: unmask(whole), result });
  if (said.foreign) return reading(mentionOf(whole, said, "whole"));
  const text = withoutAsides(whole, said);
  const spelt = text === said.text ? said.spelt : spellOut(text);
  if (isTemporary(spelt) || (text !== whole && isTemporary(spellOut(whole).replace(/,.*/, ""))))
    return reading("temporary");
  const form = dangles(spelt) ? "dangling" : "whole";
  const joined = form === "dangling" && (marker || isStanding(spelt)) && withSentenceBefore(text, said);
  if (!joined) return reading(isVague(spelt) ? "vague" : mentionOf(text, said, form));
  const result = mentionOf(joined.text, { ...said, passage: { ...passage, quote: joined.quote } }, "whole", text);
  return { ...reading(result), quote: joined.quote };
}

/** Leaves out a question or an errand that stands before or after the statement. */
function withoutAsides(text: string, { marker, passage }: Said): string {
  const groups: Clause[] = [];
  for (const clause of splitClauses(text)) {
    const last = groups.at(-1);
    const isBound =
      last &&
      (marker ||
        ONLY_SCOPE.test(last.text) ||
        EXCEPTS.test(clause.joiner + clause.text) ||
        dangles(spellOut(clause.text)));
    if (isBound && !clause.text.endsWith("?")) last.text += clause.joiner + clause.text;
    else groups.push(clause);
  }
  if (groups.length === 1) return text;
  const logits = groups.map(({ text }) => {
    const handicap = passage.setting.length === 0 && isErrand(spellOut(text)) ? CLAUSE_MARGIN : 0;
    return text.endsWith("?") ? -9 : classifyWording(text, passage.setting) - handicap;
  });
  const isKept = (logit: number): boolean => logit >= Math.min(0, Math.max(...logits) - CLAUSE_MARGIN);
  const [first, ...rest] = groups.slice(marker ? 0 : logits.findIndex(isKept), logits.findLastIndex(isKept) + 1);
  return peel([first?.text, ...rest.map(({ joiner, text }) => joiner + text)].join("")).text;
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
  if (start < 0 || quote.includes("\n") || isVague(spellOut(lead)) || dangles(spellOut(lead))) return null;
  return { quote, text: `${lead}${lead.endsWith("?") ? "" : "."} ${capitalised(part, false)}` };
}

/** `main` is the part of the text that makes the statement, where the rest only explains it. */
function mentionOf(text: string, said: Said, form: "whole" | "dangling", main: string = text): Reading["result"] {
  const { passage, message, marker, logit, noted, foreign } = said;
  const spelt = main === said.text ? said.spelt : spellOut(main);
  const flaw = form === "dangling" ? "fragment" : flawOf(main, spelt, said);
  const standing = marker === "standing" || isStanding(spelt);
  // What cannot be understood alone is worth a person's look only if it asks to last.
  if ((flaw === "fragment" || flaw === "question" || flaw === "pasted") && !marker && !standing) return flaw;
  const { scope: where } = readHeading(passage.heading);
  const scoped = where
    ? `${where}, ${isKnown(text.split(" ")[0]?.toLowerCase() ?? "") ? lowerFirst(text) : text}`
    : text;
  const everywhere = noted ? null : withoutEveryProject(scoped);
  const told = kindOf(foreign ? "" : spelt, passage.text, marker);
  // An agent cannot vouch for what a person wants.
  const kind = noted && (told === "instruction" || told === "preference") ? "fact" : told;
  const dated = fixDates(everywhere ?? scoped, message.created_at, said.zone);
  const stop = /[.!?。！？।]$/.test(dated.text) ? "" : ENDS_IN_CJK.test(dated.text) ? "。" : ".";
  // A slice would keep its whole message in memory.
  const content = structuredClone(unmask(capitalised(dated.text, foreign) + stop));
  const isWork = passage.setting.length > 0;
  if (content.length > LONGEST_CONTENT) return "fragment";
  const explicit = flaw === null && (isPlain(main, spelt, said) || (main !== text && !isWork));
  const citation = cite(message, passage.quote);
  const mention: Mention = { act: "state", kind, content, citation, noted, explicit, logit, isWork, flaw };
  mention.standing = kind === "goal" || standing;
  if (isWork && !marker && !message.content.trimEnd().endsWith(passage.quote) && !CHANGES.test(spelt))
    mention.isInPassing = true;
  if (dated.lastDay && kind !== "decision" && kind !== "lesson") mention.expires = dated.lastDay;
  if (everywhere !== null) mention.scope = "user";
  return mention;
}

/** A name such as pnpm keeps its small letter. */
function capitalised(text: string, foreign: boolean): string {
  const opening = /^[a-z]+(?=[ ,']|$)/.exec(text)?.[0] ?? "";
  const isWord = foreign || isKnown(opening) || spellOut(`${opening} `) !== opening;
  return isWord ? text.charAt(0).toUpperCase() + text.slice(1) : text;
}
