import type { Evidence } from "@botholomew/knowledge";
import { readAfterthought } from "../core/cues/doubts.ts";
import { type Basis, citedMessage } from "./evidence-rules.ts";
import type { Fault } from "./fault.ts";
import { shareOf, stemsOf } from "./stems.ts";

const NEXT_SENTENCE = /[.!?\n]\s*(?<=\s)([^\n]{0,200}?)(?:[.!?](?:\s|$)|\n|$)/;

/** A statement is in doubt if the sentence after each of its quotes takes it back, or sets a limit that it leaves out. */
export function heedsAfterthought(statement: string, quotes: Evidence[], basis: Basis): Fault | undefined {
  const effects = quotes.map((item) => effectOf(statement, item.quote, citedMessage(item, basis)?.content ?? ""));
  if (!effects.every(Boolean)) return undefined;
  return { reason: "quote_denied", detail: `The sentence after the quote ${effects[0]}.`, isDoubt: true };
}

function effectOf(statement: string, quote: string, message: string): string | undefined {
  const at = message.lastIndexOf(quote);
  const found = at >= 0 && readAfterthought(NEXT_SENTENCE.exec(message.slice(at + quote.length - 1))?.[1] ?? "");
  if (!found) return undefined;
  if (found.takesBack) return "takes it back";
  return shareOf(stemsOf(found.limit, "en"), stemsOf(statement, "en")) > 1 / 2 ? undefined : "limits or corrects it";
}
