import type { Mishap } from "../../core/counts.ts";
import type { Conversation } from "../../core/seen.ts";
import { type Attempt, type Call, cite, citeCall } from "../calls.ts";
import { goesRoundGuard } from "../goes-round.ts";
import { onlyLooks } from "../shell.ts";
import { diagnose, lessonPath } from "./diagnose.ts";
import { type Found, preparationOf } from "./other-command.ts";
import { findRemedy } from "./remedy.ts";
import type { Trouble } from "./trouble.ts";

/** How many calls after a failure may hold its remedy. */
const REACH = 8;
/** For these, the very call that failed can come to succeed, and then the lesson is out of date. */
const CAN_CLEAR =
  /^(?:unknown-\w+|missing-(?:command|script|module|path|branch)|ignored|refused|fails|closed-site|bad-argument)$/;

/** The troubles of one conversation by the path of their lesson, each by its first failure that found a remedy. */
export function mishapsIn(attempts: Attempt[], conversation: Conversation): Map<string, Mishap> {
  const mishaps = new Map<string, Mishap>();
  for (const [at, attempt] of attempts.entries()) {
    const first = attempt.failed ? diagnose(attempt, attempt.result.content) : null;
    if (!first) continue;
    const next = attempts.slice(at + 1, at + 1 + REACH).filter(({ use }) => use.sequence > attempt.result.sequence);
    const found = findRemedy(attempt, first, next);
    const trouble = inHindsight(attempt, first, found, next);
    const key = trouble && lessonPath(trouble);
    if (!trouble || !key || (mishaps.has(key) && (mishaps.get(key)?.remedy || !found))) continue;
    const sign = CAN_CLEAR.test(trouble.kind) ? signOf(trouble) : null;
    const passes = sign !== null && attempts.some((other) => !other.failed && showsSign(other, sign));
    const { kind, action, subject, command, shown } = trouble;
    const remedy = found && { how: found.how, text: found.text, risky: found.risky, citations: found.citations };
    const citations = { citation: citeCall(attempt, command?.text ?? subject), error: cite(attempt.result, shown) };
    mishaps.set(
      key,
      structuredClone({ conversation, kind, action, subject, sign: passes ? null : sign, ...citations, remedy }),
    );
  }
  return mishaps;
}

/** What came next can show that the error was only a symptom, or that nothing was wrong. */
function inHindsight(attempt: Attempt, trouble: Trouble, found: Found | null, next: Attempt[]): Trouble | null {
  const { kind, missing, subject } = trouble;
  if (!leavesSandbox(attempt) && next.some((other) => leavesSandbox(other) && repeats(other, trouble)))
    return { ...trouble, kind: "sandbox", name: trouble.action.replace(/ .*/, ""), subject: "" };
  if (found?.how === "folder" || (missing && isAlreadyInside(missing, attempt.result.content)))
    return { ...trouble, kind: "wrong-folder", name: "", subject: "" };
  const preparation = found?.how === "after" ? preparationOf(found.text) : undefined;
  if (preparation && !(trouble.command && onlyLooks(trouble.command)) && /^(?:check|fails|missing-\w+)$/.test(kind))
    return { ...trouble, kind: "needs", name: preparation, subject: "" };
  if (kind === "check" && found?.how === "with")
    return { ...trouble, kind: "fails", name: found.text.replace(/=.*/, "") };
  // A one-off script that breaks is ordinary work.
  if (kind === "fails" && !found && /^(?:python[\d.]*|node|ruby|perl|(?:ba|z)?sh)$/.test(trouble.action)) return null;
  if (kind === "fails" || (kind === "check" && found))
    return { ...trouble, kind: "fails", subject: found?.dropped ?? "" };
  if (kind !== "missing-path") return kind === "check" ? null : trouble;
  // Looking whether a file is there is no mistake.
  const isMade = next.some(({ path, arguments: given }) => path === missing && "content" in given);
  return isMade || (subject !== "node_modules" && /^(?:ls|find|test|rm)$/.test(trouble.action)) ? null : trouble;
}

function leavesSandbox({ arguments: given }: Call): boolean {
  return given.dangerouslyDisableSandbox === true || given.sandbox_permissions === "require_escalated";
}

function repeats({ failed, commands }: Attempt, { action }: Trouble): boolean {
  return !failed && commands.some((command) => command.action === action);
}

/** Whether the error shows the path's first folder twice over, or as part of the working directory. */
function isAlreadyInside(path: string, error: string): boolean {
  const folder = /^[\w.-]+(?=\/)/.exec(path)?.[0];
  if (folder === undefined || /^\.+$/.test(folder)) return false;
  const [, opened = "", current = ""] =
    /could not open directory '([^']+)|working directory is (\S+)/.exec(error) ?? [];
  return opened.includes(`/${folder}/`) || `${current.replace(/\.(?:<.*)?$/, "")}/`.includes(`/${folder}/`);
}

function signOf({ kind, name, action, subject }: Trouble): string | null {
  if (kind === "missing-path") return subject === "node_modules" ? null : `\n${name}`;
  if (kind === "refused" && subject !== "") return `\n${subject}`;
  if (kind === "missing-command") return `${subject}\n`;
  return `${action}\n${kind === "bad-argument" ? subject.replace(/^\S+ /, "") : subject}`;
}

/** A sign is an action and a word, on two lines. Either may be empty. */
export function showsSign({ tool, path, commands, arguments: given }: Call, sign: string): boolean {
  const [action = "", word = ""] = sign.split("\n");
  if (commands.length === 0)
    return action === ""
      ? path.endsWith(`/${word}`)
      : tool === action &&
          (word === "" ||
            Object.values(given).some((value) => `${value}` === word || `${value}`.includes(`//${word}/`)));
  return commands.some(
    (command) =>
      !command.masked &&
      action !== "" &&
      `${command.action} `.startsWith(`${action} `) &&
      !goesRoundGuard(command.text) &&
      (word === "" ||
        command.words.some((each) => each.split(/[,=;\s'"]/).some((part) => `${part}/`.startsWith(`${word}/`)))),
  );
}
