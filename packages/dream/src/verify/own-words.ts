import { spellOut } from "../core/cues/grammar.ts";
import { dangles } from "../core/cues/pronouns.ts";
import { splitClauses } from "./clauses.ts";
import { listAdded, listBearing, termsOf } from "./departures.ts";
import { complains, isAgainst } from "./stance.ts";
import { hasKin, languageOf, shareOf } from "./stems.ts";
import { EXCEPTION, FUNCTION_WORDS } from "./vocabulary.ts";

/** With more telling words than this that the statement lacks, a sentence is about something else too. */
const MOST_BESIDES = 3;
/** Where words were hidden, the agent that writes has still seen them. */
export const HIDDEN: RegExp = /\[(?:off the record|REDACTED)\]/;
const OPENING = /^(?:[-*•]\s+|(?:and|or|but|so|also|oh|ok|okay|ugh|hm+|pls|btw|fyi|yes|yeah|nah|nope|no(?=,))[,\s]+)+/i;
const FRAGMENT = /^\w+(?: \w+)?$|^\(|\([^)]*$|^(?:when(?:ever)?|if|before|after|for|in)\b[^,:]*$/i;
/** These belong to the moment in which they were said: an errand, a story, a doubt, a chuckle, or what was then in view. */
const OF_THE_MOMENT =
  /^(?:add|change|mention|make|fix|update|create|implement)\b|\?|\.\.|\p{Extended_Pictographic}|\b(?:(?:I|we) (?:just |had|\w+(?<!ne)ed\b)|was|were|again|next time|lol|same|whole thing|(?:this|these|those)\b(?! (?:repo|project|codebase))|that['’]?s)\b/iu;

/**
 * A quote's sentences, with a neighbour that makes an exception to them, or has some of a statement's words. Those of the
 * turn that was `answered` need no neighbour, which may have them by chance.
 */
export function withNeighbours(
  statement: string,
  [previous, own, next]: [string, string, string],
  answered: string = "",
): string {
  const supplies = (other: string): boolean =>
    listAdded(statement, `${answered} ${own} ${other}`).length < listAdded(statement, `${answered} ${own}`).length;
  return [supplies(previous) ? previous : "", own, supplies(next) || EXCEPTION.test(next) ? next : ""].join(" ").trim();
}

/** The part of what was said that a statement puts in other words, if it would be understood a month later. */
export function ownWordsFor(statement: string, said: string, heard: string): string | undefined {
  const clauses = splitClauses(said.replace(OPENING, ""));
  const bearing = listBearing(statement, clauses);
  const isKept = (clause: string): boolean => bearing.includes(clause);
  // A denial may reach over the commas of a list, so nothing is cut after one.
  const first = clauses.findIndex((clause) => isKept(clause) || (isAgainst(clause) && /,\s$/.test(clause)));
  const last = clauses.findLastIndex(isKept);
  const endsSentence = (at: number): boolean => /[.!?]\s$/.test(clauses[at] ?? "");
  // An errand or a remark may trail the rule. Of a second sentence, one clause alone might make no sense.
  const isSecond = clauses.some((_, at) => at >= first && at < last && endsSentence(at));
  const end = clauses.findIndex(
    (clause, at) =>
      at > last && (endsSentence(at - 1) || /^(?:and|also|then) /i.test(clause) || !(isSecond || isAgainst(clause))),
  );
  const text = clauses
    .slice(first, end < 0 ? undefined : end)
    .join("")
    .replace(OPENING, "")
    .replace(/[\s,;:—–-]+$/, "");
  if (!canStandFor(statement, text, heard) || HIDDEN.test(said)) return undefined;
  // A word that the agent wrote in lower case may be a name, such as pnpm.
  const [opening = ""] = /^[a-z']+(?=[ ,])/.exec(text) ?? [];
  const isName = !opening || (!FUNCTION_WORDS.en?.has(opening) && statement.includes(opening));
  return (isName ? text : text.charAt(0).toUpperCase() + text.slice(1)).replace(/(?<=[\w`")])$/, ".");
}

/** An errand, a complaint or a long aside would mislead as a standing rule, however faithful it is. */
function canStandFor(statement: string, text: string, heard: string): boolean {
  const language = languageOf(statement);
  const [own, theirs, known] = [termsOf(statement, language), termsOf(text, language), termsOf(heard, language)];
  const taken = termsOf(statement.replace(/, not .*/, ""), language).filter((term) => hasKin(term, known));
  const moment = OF_THE_MOMENT.exec(text)?.[0];
  return (
    shareOf(taken, theirs) === 1 &&
    (!moment || statement.toLowerCase().includes(moment.toLowerCase())) &&
    theirs.filter((term) => !hasKin(term, own)).length <= MOST_BESIDES &&
    (isAgainst(text) || !/^(?:do not|don.t|never)\b/i.test(statement)) &&
    !FRAGMENT.test(text) &&
    !complains(text) &&
    !dangles(spellOut(text.replaceAll("’", "'")))
  );
}
