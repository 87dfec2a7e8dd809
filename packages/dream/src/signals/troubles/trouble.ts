import { fingerprint } from "../../core/text.ts";
import type { Call } from "../calls.ts";
import { type Command, onlyLooks } from "../shell.ts";
import { REFUSED } from "./kinds.ts";

/** What went wrong in one call. The error only points: `action` and `subject` are always the call's own words. */
export interface Trouble {
  kind: string;
  /** With `kind`, tells one trouble from another. */
  name: string;
  action: string;
  subject: string;
  command?: Command;
  /** The path, as the call gave it, that was not there. */
  missing?: string;
  /** The words of the error that show the trouble. */
  shown: string;
}

const SHOWN_CHARACTERS = 200;
/** Line ends, also as JSON writes them, and terminal colours. */
const BREAK = /\\n|\p{Cc}(?:\[[\d;]*m)?|\p{Cf}/u;
const PARTICULARS = /\S*[/\\]\S*|\b[\da-f-]*\d[\w.-]*|'[^']*'|"[^"]*"/g;
export const COMPLAINT: RegExp =
  /\b(?:\w*error|\w+exception|fatal|fail(?:ed)?|cannot|can't|could not|unable|invalid|not (?:allowed|found|supported|permitted)|denied|disabled|already|must|requires?|accepts)\b/i;

/** The lines of an output that are long enough to say something. */
export function linesOf(error: string): string[] {
  const lines = error.split(BREAK).map((line) => line.trim().slice(0, SHOWN_CHARACTERS));
  return lines.filter((line) => line.length >= 12 && !/^Exit code/i.test(line));
}

/** Of the commands that do something, the one that the error speaks of, or else the first that is likely to fail. */
export function mainCommand({ commands }: Call, error: string): Command | undefined {
  const acting = commands.filter((command) => !onlyLooks(command));
  const complaint = error.split("\n").find((line) => COMPLAINT.test(line) || REFUSED.test(line)) ?? "";
  const words = new Set(complaint.toLowerCase().split(/\W+/));
  return (
    acting.findLast(({ action }) => words.has(action.slice(action.lastIndexOf(" ") + 1))) ??
    acting.find(({ action }) => action !== "git add") ??
    acting[0]
  );
}

export function actor(call: Call, command: Command | undefined): Pick<Trouble, "action" | "command"> {
  return { action: command?.action ?? call.tool, command };
}

export function shownAt({ input, index, 0: found }: RegExpExecArray): string {
  const before =
    input
      .slice(Math.max(0, index - 80), index)
      .split(BREAK)
      .at(-1) ?? "";
  const [first = "", ...rest] = input.slice(index, index + SHOWN_CHARACTERS).split(BREAK);
  return first.length >= found.trimEnd().length || first.length > 12 ? before + first : (rest.find(Boolean) ?? first);
}

/** The same for two errors that differ only in paths, names and numbers. */
export function markOf(line: string): string {
  return fingerprint(line.toLowerCase().replace(PARTICULARS, "#").slice(0, 80)).slice(0, 6);
}
