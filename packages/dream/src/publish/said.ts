import { words } from "../core/text.ts";
import { withoutDate } from "./dates.ts";
import { isItem, passagesOf, textOf } from "./passages.ts";

const NOT_PROSE = /^(```|~~~)[\s\S]*?^\1|<!--[\s\S]*?-->/gm;
const SENTENCE_END = /(?<=[.!?;])[*_]*\s+|(?<=[。！？])/;
/** Words that a rule can gain or lose and still be the same rule. */
const FILLER = /\b(?:from now on|going forward|remember that|important|please|always|the|an?)\b(?![-/.]\w)/g;
const FORBIDS = /\b(?:do not|don['’]t|never|must not)\b/g;
/** A sign that compares is part of what is said, and no markup. */
const COMPARES = /[<>]=?(?=\s*v?\d)|!=/g;
/** A heading or lead-in under which an item means the opposite of its words, or no longer holds. */
const REVERSES = /\b(?:never|avoid|don['’]ts?|do not|forbidden|bad|wrong|deprecated|obsolete|anti-?patterns?)\b/i;

/**
 * Tells whether Markdown already says a fact: whether each of the fact's sentences is one of its sentences, apart from
 * markup, case and filler. A sentence that merely contains it does not count, since it may add a "not" or a condition.
 */
export function saidIn(markdown: string): (fact: string) => boolean {
  const said = new Set<string>();
  let [underHeading, underLeadIn] = [false, false];
  for (const passage of passagesOf(markdown.replace(NOT_PROSE, "").split("\n"))) {
    const text = withoutDate(textOf(passage.lines));
    if (text.startsWith("#")) [underHeading, underLeadIn] = [REVERSES.test(text), false];
    else if (!isItem(passage)) underLeadIn = /:\**$/.test(text) && REVERSES.test(text);
    for (const sentence of sentencesOf(text.replace(/^#+/, "")))
      if (!(underHeading || underLeadIn) || sentence.startsWith("never ")) said.add(sentence);
  }
  return (fact) => {
    const sentences = said.size > 0 ? sentencesOf(fact) : [];
    return sentences.length > 0 && sentences.every((sentence) => said.has(sentence));
  };
}

function sentencesOf(text: string): string[] {
  return text
    .toLowerCase()
    .replace(COMPARES, (sign) => ` ${encodeURIComponent(sign)} `)
    .split(SENTENCE_END)
    .map((sentence) => sentence.replace(/(?<!\w)_+|_+(?!\w)/g, "").replace(FORBIDS, "never"))
    .map((sentence) => words(sentence.replace(FILLER, "")).join(" "))
    .filter(Boolean);
}
