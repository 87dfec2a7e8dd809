import type { FailureForm } from "../../core/counts.ts";
import { fingerprint } from "../../core/text.ts";
import { wordsOfError } from "./error.ts";
import { isPlain } from "./plain.ts";

export type Quotes = Record<"calls" | "errors", string[]>;

/** The action of a failure that the shell raised before any program ran. */
export const SHELL = "shell";

/** Every call that worked once it was made from another folder is counted here, whatever its error. */
export const FOLDER_LESSON = "lessons/working-directory.md";

/** Where a failure is counted, and its lesson kept. With "" for a subject, it is that of the action on any subject. */
export function lessonPath({ action, shape }: { action: string; shape: string }, subject: string): string {
  const name = [action, subject].filter(isPlain).join(" ").toLowerCase();
  const mark = fingerprint([action, subject, shape].join("\n")).slice(0, 6);
  return `lessons/${[...(name.match(/[a-z\d]+/g) ?? []), mark].join("-")}.md`;
}

/**
 * Whether quoted calls and errors show this failure. It is how a lesson is known that is not kept at the failure's own
 * path.
 */
export function showsFailure(quotes: Quotes, { action, subject, reason }: FailureForm, error: string): boolean {
  const calls = quotes.calls.join("\n");
  const isTool = /^(?:[A-Z]|mcp_)/.test(action) || action === SHELL;
  // One file that is missing says nothing of another.
  const named = reason === "missing" || reason === "unknown" ? [subject.replace(/^.*\//, "")] : [];
  if (![...(isTool ? [] : action.split(" ")), ...named].every((word) => calls.includes(word))) return false;
  const said = wordsOfError(error).join(" ");
  return quotes.errors
    .map((quote) => wordsOfError(quote).slice(0, 8).join(" "))
    .some((quoted) => quoted.includes(" ") && said.includes(" ") && (said.includes(quoted) || quoted.includes(said)));
}
