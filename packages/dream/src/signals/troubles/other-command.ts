import type { Remedy } from "../../domain/counts.ts";
import { goesRoundGuard } from "../../domain/guards.ts";
import { type Attempt, citeCall } from "../calls.ts";
import { generalForm } from "../commands.ts";
import { type Command, onlyLooks } from "../shell.ts";
import type { Trouble } from "./diagnose.ts";

/** A remedy, and the word of the failed command that it left out. */
export type Found = Remedy & { dropped?: string };

/** Steps that make a project ready for another command, by what they do. */
const PREPARATIONS: [name: string, RegExp][] = [
  ["install", /\b(?:install|restore|submodule)\b|^(?:pnpm|npm|bun) (?:i|ci)$|^uv sync|^yarn$/],
  ["format", /\b(?:fix|format|fmt)\b|--write/],
  ["build", /\b(?:build|compile)\b/],
  ["generate", /\b(?:generate|codegen|migrate)\b/],
  ["update", /^git (?:pull|fetch)/],
  ["start", /\bcompose up\b/],
];
const UNPREPARED =
  /command not found|cannot find (?:module|package)|node_modules missing|(?:failed to|could not) resolve (?:import|entry|")|ModuleNotFound|project\.assets\.json/i;
const SAFE_WORD = /^[\w@:.,=/+-]{1,40}$/;

export function preparationOf(text: string): string | undefined {
  return PREPARATIONS.find(([, pattern]) => pattern.test(text))?.[0];
}

/** How the agent got a failed shell command to work, or what it ran in its place. */
export function otherCommand(failed: Attempt, trouble: Trouble, command: Command, worked: Attempt[]): Found | null {
  return (
    retried(trouble, command, worked) ?? missingStep(failed, trouble, worked) ?? otherWay(trouble, command, worked)
  );
}

function retried(trouble: Trouble, command: Command, worked: Attempt[]): Found | null {
  let step: [Attempt, Command] | undefined;
  for (const attempt of worked) {
    // After an edit, success may be the edit's doing.
    if (
      /edit|write|patch/i.test(attempt.tool) &&
      !/^todo/i.test(attempt.tool) &&
      /^(?:check|fails)$/.test(trouble.kind)
    )
      break;
    for (const candidate of attempt.commands) {
      const isRetry = candidate.action === command.action;
      const found = isRetry
        ? sameAction(trouble, command, candidate, step?.[1])
        : otherAction(trouble, command, candidate);
      if (found) {
        const shown =
          found.how === "after" && step ? [step, [attempt, candidate] as const] : [[attempt, candidate] as const];
        const risky = shown.some(([, { text }]) => goesRoundGuard(text)) && !goesRoundGuard(command.text);
        const citations = shown.map(([each, { text }]) => citeCall(each, text));
        return { ...found, risky: risky || goesRoundGuard(found.text), citations };
      }
      if (!isRetry && !onlyLooks(candidate) && preparationOf(generalForm(candidate))) step ??= [attempt, candidate];
    }
  }
  return null;
}

type Change = Pick<Found, "how" | "text" | "dropped">;

function sameAction({ kind, subject }: Trouble, failed: Command, retry: Command, step?: Command): Change | null {
  const [before, after] = [optionsOf(failed), optionsOf(retry)];
  const added = after.filter((word) => !before.includes(word));
  const dropped = before.find((word) => !after.includes(word));
  if (kind === "unknown-field") {
    const fields = retry.words[failed.words.findIndex((word) => word.split(",").includes(subject))] ?? "";
    const fits = /^[\w,]{1,60}$/.test(fields) && !fields.split(",").includes(subject);
    const flag = retry.words[retry.words.indexOf(fields) - 1] ?? "";
    return fits ? { how: "instead", text: `${retry.action} ${flag.startsWith("-") ? `${flag} ` : ""}${fields}` } : null;
  }
  if (kind === "unknown-flag" && after.includes(subject)) return null;
  if (step && (kind === "check" || (added.length === 0 && !dropped))) return { how: "after", text: generalForm(step) };
  const setting = /^\w+=[\w.-]{1,20}(?= )/.exec(retry.text)?.[0];
  if (setting && !failed.text.includes(setting)) return { how: "with", text: setting };
  if (kind === "check" || (added.length === 0 && !dropped)) return null;
  if (added.length === 0) return { how: "without", text: dropped ?? "", dropped };
  return { how: "instead", text: [retry.action, ...added.slice(0, 3)].join(" "), dropped };
}

/** Another program or script, given the same work. */
function otherAction({ kind, subject }: Trouble, failed: Command, other: Command): Change | null {
  if (onlyLooks(other) || !/^(?:unknown-subcommand|missing-(?:command|script|module))$/.test(kind)) return null;
  const [work, ownWork] = [failed.words.slice(1).join(" "), other.words.slice(1).join(" ")];
  const isRewrapped = other.words.join(" ") === work || (ownWork !== "" && ownWork.endsWith(failed.words.join(" ")));
  const stem = subject.split(/[:-]/)[0] ?? subject;
  const isKin = other.words[0] !== failed.words[0] || kind === "missing-script";
  const namesIt = isKin && stem.length > 2 && other.action.split(/[ :-]/).some((word) => word.startsWith(stem));
  if (!isRewrapped && !namesIt && (work === "" || work !== ownWork)) return null;
  const text = generalForm(other);
  return text === generalForm(failed) ? null : { how: "instead", text };
}

/** A check that could not load what it needs, and then an install or a build, whatever was run after that. */
function missingStep(failed: Attempt, { kind }: Trouble, worked: Attempt[]): Found | null {
  if (!/^(?:check|fails)$/.test(kind) || !UNPREPARED.test(failed.result.content)) return null;
  const actions = failed.commands.map(({ action }) => action);
  return firstOf(
    worked,
    "after",
    (command) =>
      !actions.includes(command.action) && /^(?:install|build)$/.test(preparationOf(generalForm(command)) ?? ""),
  );
}

/** The command was never tried again, and the next one was given the same thing to work on. */
function otherWay({ kind }: Trouble, command: Command, worked: Attempt[]): Found | null {
  const later = worked.flatMap(({ commands }) => commands);
  if (kind !== "fails" || later.some(({ action }) => action === command.action)) return null;
  const next = later.find((each) => !onlyLooks(each) && !/ (?:view|list|status)$/.test(each.action));
  const work = command.words.slice(command.action.split(" ").length).filter((word) => /^[^-]./.test(word));
  const isSameWork = next?.words.some((word) => [word, ...word.split("/")].some((part) => work.includes(part)));
  return isSameWork ? firstOf(worked, "instead", (each) => each === next) : null;
}

function firstOf(worked: Attempt[], how: Found["how"], fits: (command: Command) => boolean): Found | null {
  for (const attempt of worked) {
    const command = attempt.commands.find((each) => !onlyLooks(each) && fits(each));
    if (command)
      return {
        how,
        text: generalForm(command),
        risky: goesRoundGuard(command.text),
        citations: [citeCall(attempt, command.text)],
      };
  }
  return null;
}

function optionsOf({ words }: Command): string[] {
  return words.flatMap((word) => word.split("=", 1)).filter((word) => /^--?[a-z]/i.test(word) && SAFE_WORD.test(word));
}
