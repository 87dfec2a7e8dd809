import type { DropReason, Statement } from "../frames/statement.ts";
import { lowerFirst } from "../text/clauses.ts";
import { fixDates } from "../text/dates.ts";
import { isForeign } from "../text/language.ts";
import { detach, unseal } from "../text/literals.ts";
import { dangles, isVague } from "../text/substance.ts";
import { isKnown } from "../text/words.ts";

/** What Light made of one clause. */
export interface Reading {
  /** The sentence that holds the clause, exactly as it was written. */
  quote: string;
  clause: string;
  result: Statement | DropReason;
}

const LONGEST_CONTENT = 800;
const ENDS_IN_CJK = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]$/u;

/** Drops a statement that could not be understood alone. */
export function screen(statement: Statement): Statement | DropReason {
  if (statement.content.includes("[REDACTED]")) return "secret";
  if (statement.act !== "state" || isForeign(statement.content)) return statement;
  if (isVague(statement.content)) return "vague";
  return dangles(statement.content) ? "dangling" : statement;
}

/**
 * Adds a clause's reading, or joins it to the one before when only the two together are right: "the database is
 * shared, so never truncate it", or "always use pnpm, but CI has to use npm".
 */
export function addReading(readings: Reading[], reading: Reading, joiner: string, message: string): void {
  const result = typeof reading.result === "string" ? reading.result : screen(reading.result);
  const before = readings.at(-1);
  const rule = before && ruleOfBoth(before, reading, result, joiner);
  if (!before || !rule) {
    readings.push({ ...reading, result });
    return;
  }
  const quote = quoteSpanning(message, before.quote, reading.quote);
  const tail = before.quote === reading.quote ? joiner + reading.clause : `; ${lowerFirst(reading.clause)}`;
  const content = (isRule(before.result) ? before.result.content : before.clause) + tail;
  const fits = quote !== null && !tail.includes("[REDACTED]");
  if (fits) readings.splice(-1, 1, { quote, clause: before.clause + tail, result: screen({ ...rule, content }) });
  else readings.push({ ...reading, result });
}

/** The message from the start of one quote to the end of another, or null if that is too long to cite. */
export function quoteSpanning(message: string, first: string, last: string): string | null {
  const start = message.indexOf(first);
  const quote = message.slice(start, message.indexOf(last, start) + last.length);
  return quote.length <= LONGEST_CONTENT ? quote : null;
}

/** Makes the content a sentence that can be read alone, a month later. */
export function polish({ quote, clause, result }: Reading, saidAt: string): Reading {
  if (typeof result === "string") return { quote, clause: unseal(clause), result };
  const { text, lastDay } = fixDates(result.content, saidAt);
  // A name such as pnpm keeps its small letter.
  const opensWithWord = isKnown(/^[a-z]+(?=[ ,']|$)/.exec(text)?.[0] ?? "") || isForeign(text);
  const opened = opensWithWord ? text.charAt(0).toUpperCase() + text.slice(1) : text;
  const stop = /[.!。！।]$/.test(text) ? "" : ENDS_IN_CJK.test(text) ? "。" : ".";
  const expires = lastDay && result.kind !== "decision" && result.kind !== "lesson" ? { expires: lastDay } : {};
  const content = detach(unseal(opened + stop));
  return { quote, clause: unseal(clause), result: { ...result, content, ...expires } };
}

function ruleOfBoth(before: Reading, reading: Reading, screened: Reading["result"], joiner: string): Statement | null {
  const isException = /\bbut\b/.test(joiner) && (screened === "no_cue" || screened === "request");
  if (isException)
    return isRule(before.result) &&
      before.result.cue !== "a constraint on the project" &&
      before.quote === reading.quote
      ? before.result
      : null;
  if (screened !== "dangling" || !isRule(reading.result) || !explains(before)) return null;
  return typeof before.result !== "string" && before.result.explicit ? before.result : reading.result;
}

function isRule(result: Reading["result"]): result is Statement {
  if (typeof result === "string" || !result.explicit || result.act !== "state") return false;
  return result.kind === "instruction" || result.cue === "something to remember";
}

/** Whether a pronoun in the next clause can lean on this one. */
function explains({ clause, result }: Reading): boolean {
  const isRemark = result === "no_cue" && !/^I\b/.test(clause);
  const isFact = typeof result !== "string" && result.act === "state" && result.kind !== "preference";
  return (isRemark || isFact) && /^\S+( \S+){2,20}$/.test(clause) && !dangles(clause) && !isVague(clause);
}
