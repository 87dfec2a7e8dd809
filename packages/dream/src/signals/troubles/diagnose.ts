import { fingerprint } from "../../domain/text.ts";
import { type Call, tailOf } from "../calls.ts";
import { purposeOf } from "../commands.ts";
import { type Command, onlyLooks } from "../shell.ts";
import { CAUSES } from "./causes.ts";
import { EVERYDAY, IGNORED, MISSING_PATH, NAMED_KINDS, REFUSED, TOO_LARGE, UNMATCHED_GLOB } from "./kinds.ts";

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

const READ_CHARACTERS = 3000;
const SHOWN_CHARACTERS = 200;
/** Line ends, also as JSON writes them, and terminal colours. */
const BREAK = /\\n|\p{Cc}(?:\[[\d;]*m)?|\p{Cf}/u;
const COMPLAINT =
  /\b(?:error|fatal|failed|cannot|can't|could not|unable|invalid|not (?:allowed|found|supported|permitted)|denied|must|requires?|accepts)\b/i;
const PASSING = /\b(?:ECONN\w+|ETIMEDOUT|timeout|rate limit|50[0234]|conflict|nothing to commit)\b/i;
const PARTICULARS = /\S*[/\\]\S*|\b[\da-f-]*\d[\w.-]*|'[^']*'|"[^"]*"/g;

/** Null for a failure that is part of ordinary work. */
export function diagnose(call: Call, output: string): Trouble | null {
  const long = output.length > 2 * READ_CHARACTERS;
  const error = long ? `${output.slice(0, READ_CHARACTERS)}\n${output.slice(-READ_CHARACTERS)}` : output;
  if (EVERYDAY.test(error.slice(0, 200))) return null;
  return (
    knownCause(call, error) ??
    refusal(call, error) ??
    namedFault(call, error) ??
    pathFault(call, error) ??
    otherFault(call, error)
  );
}

export function lessonPath({ kind, name }: Pick<Trouble, "kind" | "name">): string {
  const slug =
    name
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join("-") ?? "";
  // Names that differ only in case, or past the cut, must not share a path.
  const unique = slug.length > 60 || /(?:^| )-[A-Z]|\P{ASCII}/u.test(name) ? fingerprint(name).slice(0, 6) : "";
  return `lessons/${[kind, slug.slice(0, 60), unique].filter(Boolean).join("-")}.md`;
}

function knownCause(call: Call, error: string): Trouble | undefined {
  for (const cause of CAUSES) {
    const match = cause.error.exec(error);
    if (!match) continue;
    const { command: from } = cause;
    const command = from
      ? call.commands.find(({ action, text }) => from.test(action) || from.test(text))
      : mainCommand(call, error);
    if (from && !command) continue;
    return { kind: cause.id, name: "", ...actor(call, command), subject: tailOf(call.path, 4), shown: shownAt(match) };
  }
  return undefined;
}

function refusal(call: Call, error: string): Trouble | undefined {
  const match = REFUSED.exec(error.slice(0, 300));
  if (!match) return undefined;
  const who = actor(call, mainCommand(call, error) ?? call.commands.find(({ action }) => action !== "cd"));
  const shown = shownAt(match);
  return {
    kind: "refused",
    name: call.path ? markOf(shown) : who.action,
    ...who,
    subject: tailOf(call.path, 4),
    shown,
  };
}

function namedFault(call: Call, error: string): Trouble | undefined {
  for (const { id, patterns, byAction } of NAMED_KINDS) {
    for (const match of patterns.map((pattern) => pattern.exec(error))) {
      const found = match?.[1] ? locate(call, id, match[1]) : undefined;
      if (!match || !found) continue;
      const name = byAction ? `${found.action} ${found.subject}` : found.subject;
      return { kind: id, name, ...found, shown: shownAt(match) };
    }
  }
  return undefined;
}

/** Finds in the call the word that an error names. */
function locate(call: Call, kind: string, word: string): Pick<Trouble, "action" | "subject" | "command"> | undefined {
  if (call.commands.length === 0) {
    const given = word === call.tool || Object.values(call.arguments).includes(word);
    return given && kind === "unknown-name" ? { action: call.tool, subject: word } : undefined;
  }
  if (kind === "missing-module" && /^\.|\.\w+$/.test(word)) return undefined;
  const spellings = kind !== "unknown-flag" || word.startsWith("-") ? [word] : [`--${word}`, `-${word}`];
  const inside = kind === "unknown-field" || kind === "missing-module";
  for (const command of call.commands) {
    const words = command.words.map((each) => (inside ? each.split(/[^\w@/-]+/) : each.split("=", 1)));
    const at = words.findIndex((parts) => parts.some((part) => spellings.includes(part)));
    const subject = words[at]?.find((part) => spellings.includes(part));
    if (subject === undefined || command.action === "echo") continue;
    // What follows the word at fault was never reached.
    const before = command.action
      .split(" ")
      .filter((part, index) => index === 0 || command.words.slice(0, at).includes(part));
    return { action: before.filter((part) => kind !== "missing-script" || part !== "run").join(" "), subject, command };
  }
  // A wrapper such as `timeout` is not among a command's words.
  const wrapped =
    kind === "missing-command" ? call.commands.find(({ text }) => text.split(/\s+/).includes(word)) : undefined;
  return wrapped && { action: word, subject: word, command: wrapped };
}

function pathFault(call: Call, error: string): Trouble | undefined {
  const large = call.path ? TOO_LARGE.exec(error.slice(0, 300)) : null;
  if (large)
    return { kind: "too-large", name: "", action: call.tool, subject: tailOf(call.path, 4), shown: shownAt(large) };

  const ignored = IGNORED.exec(error);
  const adding = ignored && commandWith(call, ignored[1]);
  if (ignored?.[1] && adding)
    return { kind: "ignored", name: ignored[1], ...actor(call, adding), subject: ignored[1], shown: ignored[0] };

  const glob = UNMATCHED_GLOB.exec(error);
  if (glob && call.line) {
    const command = commandWith(call, glob[1]);
    const kind = glob[1]?.includes("[") ? "unquoted-brackets" : "unmatched-glob";
    return { kind, name: "", ...actor(call, command), subject: "", missing: command && glob[1], shown: shownAt(glob) };
  }

  for (const match of MISSING_PATH.map((pattern) => pattern.exec(call.path ? error.slice(0, 300) : error))) {
    const missing = match && (call.path || asGiven(call, match[1]));
    if (!match || !missing) continue;
    const isPackage = /(?:^|\/)node_modules\//.test(missing);
    // The folder that holds a file may be a worktree, whose name is different each time.
    const depth = error.includes(`directory is ${missing.replace(/\/[^/]*$/, "")}.`) ? 1 : 2;
    const [name, subject] = isPackage ? ["node_modules", "node_modules"] : [tailOf(missing, depth), tailOf(missing, 3)];
    return {
      kind: "missing-path",
      name,
      ...actor(call, commandWith(call, missing)),
      subject,
      missing,
      shown: shownAt(match),
    };
  }
  return undefined;
}

/** A check that finds fault with the code has done its job, so it is a trouble only if some other step cures it. */
function otherFault(call: Call, error: string): Trouble | null {
  const check = call.commands.find(purposeOf);
  const command = check ?? mainCommand(call, error);
  if (call.line && !command) return null;
  const lines = error.split(BREAK).map((line) => line.trim().slice(0, SHOWN_CHARACTERS));
  const said = lines.filter((line) => line.length >= 12 && !/^Exit code/i.test(line));
  const shown = said.find((line) => COMPLAINT.test(line)) ?? said[0];
  if (shown === undefined || PASSING.test(shown)) return null;
  const who = actor(call, command);
  return { kind: check ? "check" : "fails", name: `${who.action} ${markOf(shown)}`, ...who, subject: "", shown };
}

/** Of the commands that do something, the one that the error speaks of, or else the first that is likely to fail. */
function mainCommand({ commands }: Call, error: string): Command | undefined {
  const acting = commands.filter((command) => !onlyLooks(command));
  const complaint = error.split("\n").find((line) => COMPLAINT.test(line) || REFUSED.test(line)) ?? "";
  const words = new Set(complaint.toLowerCase().split(/\W+/));
  return (
    acting.findLast(({ action }) => words.has(action.slice(action.lastIndexOf(" ") + 1))) ??
    acting.find(({ action }) => action !== "git add") ??
    acting[0]
  );
}

function commandWith({ commands }: Call, word: string | undefined): Command | undefined {
  return word ? commands.find(({ words }) => words.slice(1).some((each) => each.includes(word))) : undefined;
}

/** A program may report the whole of a path that it was given the end of. */
function asGiven(call: Call, path: string | undefined): string | undefined {
  if (commandWith(call, path)) return path;
  return call.commands
    .flatMap(({ words }) => words.slice(1))
    .find((word) => /\w[./]\w/.test(word) && path?.endsWith(`/${word.replace(/^\.\//, "")}`));
}

function actor(call: Call, command: Command | undefined): Pick<Trouble, "action" | "command"> {
  return { action: command?.action ?? call.tool, command };
}

function shownAt({ input, index, 0: found }: RegExpExecArray): string {
  const before =
    input
      .slice(Math.max(0, index - 80), index)
      .split(BREAK)
      .at(-1) ?? "";
  const [first = "", ...rest] = input.slice(index, index + SHOWN_CHARACTERS).split(BREAK);
  return first.length >= found.trimEnd().length || first.length > 12 ? before + first : (rest.find(Boolean) ?? first);
}

/** The same for two errors that differ only in paths, names and numbers. */
function markOf(line: string): string {
  return fingerprint(line.toLowerCase().replace(PARTICULARS, "#").slice(0, 80)).slice(0, 6);
}
