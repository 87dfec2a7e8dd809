import type { Call } from "../calls.ts";
import { purposeOf } from "../commands.ts";
import type { Command } from "../shell.ts";
import { ABSENT, CHECKERS, GIT_HOOK, LOST, RED } from "./kinds.ts";
import { actor, COMPLAINT, linesOf, mainCommand, markOf, type Trouble } from "./trouble.ts";

const PASSING = /\b(?:ECONN\w+|ETIMEDOUT|timeout|rate limit|50[0234]|conflicts?|nothing to commit)\b/i;
const TURNED_AWAY = /\b40[13]\b|unable to fetch|forbidden/i;
const NAME = /^(?=.*[a-z])[\w@][\w@:./-]{1,59}$/i;

/**
 * For an error in words that we do not know. It is filed under the word of the call that it points at, or else under its
 * own shape. A check that finds fault with the code has done its job, so it is a trouble only if some other step cures it.
 */
export function unknownFault(call: Call, error: string): Trouble | null {
  const lines = linesOf(error);
  const check = call.commands.find(purposeOf);
  const command = check ?? mainCommand(call, error);
  if (call.line && !command) return null;
  const who = actor(call, command);
  // Python's traceback ends with its cause.
  const inOrder = error.includes("Traceback (most recent") ? lines.toReversed() : lines;
  const shown = inOrder.find((line) => COMPLAINT.test(line)) ?? lines[0];
  if (shown === undefined) return null;
  const isRed = check !== undefined && RED.test(error);
  const lost = isRed || !command ? undefined : lines.find((line) => LOST.test(line));
  if (lost) return { kind: "wrong-folder", name: "", ...who, subject: "", shown: lost };
  const pointed = command
    ? (hookCheck(call, error, lines) ?? (isRed ? undefined : absentName(command, lines)))
    : (closedSite(call, shown) ?? badArgument(call, shown));
  if (pointed || PASSING.test(shown)) return pointed ?? null;
  return { kind: check ? "check" : "fails", name: `${who.action} ${markOf(shown)}`, ...who, subject: "", shown };
}

function hookCheck({ commands }: Call, error: string, lines: string[]): Trouble | undefined {
  const command = commands.find(({ action }) => /^git (?:commit|push)$/.test(action));
  const shown = command && GIT_HOOK.test(error) && lines.find((line) => /fail|✖/i.test(line) && CHECKERS.test(line));
  const checker = shown && CHECKERS.exec(shown)?.[0].toLowerCase();
  return checker
    ? { kind: "hook-check", name: checker, action: command.action, subject: checker, command, shown }
    : undefined;
}

/** A service, package, scheme, database or the like, which the call names and the error says is not there. */
function absentName(command: Command, lines: string[]): Trouble | undefined {
  const own = command.action.split(" ");
  const names = command.words.slice(1).map((word) => word.replace(/^--[\w-]+=/, ""));
  for (const shown of lines.slice(0, 5).filter((line) => ABSENT.test(line))) {
    const said = shown.split(/[^\w@:./-]+/).map((word) => word.replace(/[:.]+$/, ""));
    const subject = names.findLast((name) => NAME.test(name) && !own.includes(name) && said.includes(name));
    if (subject)
      return { kind: "unknown-target", name: `${own[0]} ${subject}`, action: command.action, subject, command, shown };
  }
  return undefined;
}

function closedSite({ tool, arguments: { url } }: Call, shown: string): Trouble | undefined {
  const host = typeof url === "string" && TURNED_AWAY.test(shown) && /^https?:\/\/([\w.-]+)(?:[/:?]|$)/.exec(url)?.[1];
  return host ? { kind: "closed-site", name: host, action: tool, subject: host, shown } : undefined;
}

/** The error repeats one argument's name and its value. The subject is the two, with a space between. */
function badArgument({ tool, arguments: given }: Call, shown: string): Trouble | undefined {
  const said = shown.split(/[\s"'`(),:=]+/);
  const blamed = Object.entries(given).find(
    ([name, value]) =>
      /^\w+ [\w*@./-]{1,40}$/.test(`${name} ${value}`) && said.includes(name) && said.includes(`${value}`),
  );
  const subject = blamed?.join(" ");
  return subject ? { kind: "bad-argument", name: `${tool} ${subject}`, action: tool, subject, shown } : undefined;
}
