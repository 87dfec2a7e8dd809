import { fingerprint } from "../../core/text.ts";
import { type Call, tailOf } from "../calls.ts";
import { purposeOf } from "../commands.ts";
import type { Command } from "../shell.ts";
import { isEveryday } from "../tool-calls.ts";
import { BROAD_CAUSES } from "./causes/broad.ts";
import type { Cause } from "./causes/cause.ts";
import { CAUSES } from "./causes/index.ts";
import { IGNORED, MISSING_PATH, NAMED_KINDS, REFUSED, TOO_LARGE, UNMATCHED_GLOB } from "./kinds.ts";
import { actor, mainCommand, markOf, shownAt, type Trouble } from "./trouble.ts";
import { unknownFault } from "./unknown.ts";

const READ_CHARACTERS = 3000;

/** Null for a failure that is part of ordinary work. */
export function diagnose(call: Call, output: string): Trouble | null {
  const long = output.length > 2 * READ_CHARACTERS;
  const error = long ? `${output.slice(0, READ_CHARACTERS)}\n${output.slice(-READ_CHARACTERS)}` : output;
  if (isEveryday(error)) return null;
  return (
    knownCause(CAUSES, call, error) ??
    refusal(call, error) ??
    namedFault(call, error) ??
    pathFault(call, error) ??
    knownCause(BROAD_CAUSES, call, error) ??
    unknownFault(call, error)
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

function knownCause(causes: Cause[], call: Call, error: string): Trouble | undefined {
  for (const cause of causes) {
    const match = cause.error.exec(error);
    const check = match ? call.commands.find(purposeOf) : undefined;
    if (!match || (cause.notInChecks && check)) continue;
    const { command: from } = cause;
    const command = from
      ? call.commands.find(({ action, text }) => from.test(action) || from.test(text))
      : (check ?? mainCommand(call, error));
    if (!command && (from || (cause.byAction && call.line))) continue;
    const who = actor(call, command);
    return {
      kind: cause.id,
      name: cause.byAction ? ((command && purposeOf(command)) ?? who.action) : "",
      ...who,
      subject: tailOf(call.path, 4),
      shown: shownAt(match),
    };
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
  const inside = kind === "missing-branch" ? /\W+/ : /^(?:unknown-field|missing-module)$/.test(kind) && /[^\w@/-]+/;
  for (const command of call.commands) {
    const words = command.words.map((each) => (inside ? each.split(inside) : each.split("=", 1)));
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
