import type { FailureForm, Reason } from "../../core/counts.ts";
import { type Call, tailOf } from "../calls.ts";
import { type Command, onlyLooks } from "../command.ts";
import { purposeOf } from "../commands.ts";
import { errorLineOf, FROM_SHELL, reasonOf, shapeOf, wasTried } from "./error.ts";
import { SHELL } from "./form.ts";

/** What makes two failures the same one. Only `line` and `shape` come from the error. */
export interface Signature extends FailureForm {
  /** The line that says what went wrong. */
  line: string;
  /** That line without its particulars. */
  shape: string;
  /** The command at fault, if the call is a shell line. */
  command?: Command;
  /** The subject as the call wrote it. */
  word: string;
}

type Blamed = Pick<Signature, "command" | "word">;

/** A name that an error sets apart: in quotes, before or after a colon, or shaped like a flag or a path. */
const NAMED =
  /(?<!\w)['"`‘“]([^\s'"`’”]+)['"`’”]|(?<!\S)(--?[a-z][\w-]*|[^\s'"]*[/*][^\s'":]*|\W\W? ?(?=not found))|(?<=: |-- |^ )([\w@.-]+)(?=$|: )/gi;
/** Characters that a shell takes for its own unless they are quoted. */
const SPECIAL = /[*?[]|\((?!.*\[)|^=+$/;
const PATH_SEGMENTS = 2;

/** Null if the error says nothing, or the call was never tried. It is pure. */
export function signatureOf(call: Call, error: string): Signature | null {
  const { line, after } = errorLineOf(error);
  if (line === "" || !wasTried(error)) return null;
  const reason = reasonOf(line);
  const said = `${line.replace(FROM_SHELL, "")} ${line.endsWith(":") ? after : ""}`.trimEnd();
  const names = [...said.matchAll(NAMED)].map(([, ...found]) => (found.find(Boolean) ?? "").trim()).reverse();
  const blank = { reason, line, flags: [], check: false, word: "" };
  if (call.line === "") {
    const word = argumentAtFault(call, names);
    const flags = Object.keys(call.arguments).sort();
    return { ...blank, action: call.tool, subject: subjectOf(word), flags, shape: shapeOf(line, [word]), word };
  }
  const byShell = FROM_SHELL.test(line) ? raisedByShell(call, names, reason) : undefined;
  if (byShell) return { ...blank, action: SHELL, subject: byShell, shape: shapeOf(line, []) };
  // A refusal repeats the whole call, and a check's findings name the files that it was given.
  const pointed = reason === "refused" ? undefined : wordAtFault(call.commands, names);
  const isFinding = pointed?.command && purposeOf(pointed.command) && reason === null;
  const { command, word } = pointed && !isFinding ? pointed : { command: commandAtFault(call, line), word: "" };
  if (!command) return null;
  const words = call.commands.flatMap((each) => each.words);
  const found = { reason, line, shape: shapeOf(line, words), command, word };
  const check = purposeOf(command) !== undefined;
  return { ...found, action: actionBefore(command, word), subject: subjectOf(word), flags: command.flags, check };
}

/** What the shell itself stopped at: a special character, or a name such as that of a variable. */
function raisedByShell({ line }: Call, names: string[], reason: Reason | null): string | undefined {
  const given = names.filter((name) => line.includes(name));
  const special = given.map((name) => SPECIAL.exec(name.replace(/^.*(?=\*)/, ""))?.[0][0]).find(Boolean);
  return special ?? (reason === null ? given.find((name) => line.includes(`${name}=`)) : undefined);
}

function argumentAtFault({ path, arguments: given }: Call, names: string[]): string {
  const host =
    typeof given.url === "string" ? /^https?:\/\/([\w.-]+)(?::\d+)?(?:[/?]|$)/.exec(given.url)?.[1] : undefined;
  return names.find((name) => Object.values(given).includes(name)) ?? host ?? path;
}

/** The word of the call that the error repeats. An error may give the whole of a path, or only its folder. */
function wordAtFault(commands: Command[], names: string[]): Blamed | undefined {
  for (const name of names.filter((each) => /\D/.test(each))) {
    for (const command of commands) {
      const own = command.words.flatMap((word) => (word.length > 300 ? [] : [word, ...word.split(/[,=\s]|\.{2,}/)]));
      // A program begins its complaints with its own name.
      const isProgram = name === command.words[0] || command.text.startsWith(`${name} `);
      if (isProgram && name === names.at(-1) && names.length > 1) continue;
      if (isProgram || own.some((each) => `${each}/`.startsWith(`${name}/`))) return { command, word: name };
      const isEndOfName = (each: string): boolean => /\w[./]\w/.test(each) && name.endsWith(`/${each}`);
      const word = own.find((each) => each === `-${name}` || each === `=${name}` || isEndOfName(each));
      if (word) return { command, word };
    }
  }
  return undefined;
}

/** The command that the error speaks of, or else the likeliest of those that can have failed the line. */
function commandAtFault({ commands }: Call, line: string): Command | undefined {
  const words = line.toLowerCase().split(/\W+/);
  const acting = commands.filter((command) => !onlyLooks(command));
  const place = ({ action }: Command): number => words.indexOf(action.slice(action.lastIndexOf(" ") + 1));
  const [named] = acting.filter((command) => place(command) >= 0).sort((a, b) => place(a) - place(b));
  if (named || reasonOf(line) === "refused") return named ?? acting.find(({ action }) => action !== "git add");
  const suspects = acting.filter(({ masked, action }) => !masked && (action !== "git add" || acting.length === 1));
  return suspects.find(purposeOf) ?? suspects[0];
}

/** What follows the word at fault was never reached, and a flag whose value it is belongs with the verb. */
function actionBefore({ action, words, text }: Command, word: string): string {
  const verbs = action.split(" ");
  if (word !== "" && (word === words[0] || text.startsWith(`${word} `))) return subjectOf(word);
  if (verbs.includes(word)) return verbs.slice(0, verbs.indexOf(word)).join(" ");
  const before = words[words.findIndex((each) => each.split(",").includes(word)) - 1];
  return /^\w/.test(word) && before?.startsWith("--") && before.length > 2 ? `${action} ${before}` : action;
}

function subjectOf(word: string): string {
  return word.includes("/") ? tailOf(word, PATH_SEGMENTS) : word;
}
