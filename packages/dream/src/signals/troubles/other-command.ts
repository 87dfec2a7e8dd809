import type { Remedy } from "../../core/counts.ts";
import { type Attempt, citeCall } from "../calls.ts";
import { generalForm, purposeOf } from "../commands.ts";
import { goesRoundGuard } from "../goes-round.ts";
import { type Command, onlyLooks } from "../shell.ts";
import { RED } from "./kinds.ts";
import type { Trouble } from "./trouble.ts";

/** A remedy, and the word of the failed command that it left out. */
export type Found = Remedy & { dropped?: string };

/** Steps that make a project ready for another command, by what they do. */
const PREPARATIONS: [name: string, RegExp][] = [
  [
    "install",
    /\b(?:install|restore|submodule)\b|^(?:pnpm|npm|bun) (?:i|ci)$|^uv sync|^yarn$|^go mod|^mix deps|\bpub get/,
  ],
  ["format", /\b(?:fix|format|fmt)\b|--write/],
  ["build", /\b(?:build|compile)\b/],
  ["generate", /\b(?:generate|codegen|migrate)\b/],
  ["update", /^git (?:pull|fetch)/],
  ["start", /\bcompose up\b/],
  ["activate", /^(?:nvm|fnm|sdk) use|^conda activate/],
];
const UNPREPARED =
  /command not found|could not (?:locate|determine) executable|cannot find (?:module|package)|node_modules missing|(?:failed to|could not) resolve (?:import|entry|")|ModuleNotFound|project\.assets\.json/i;
const SAFE_WORD = /^[\w@:.,=/+-]{1,40}$/;

export function preparationOf(text: string): string | undefined {
  return PREPARATIONS.find(([, pattern]) => pattern.test(text))?.[0];
}

/** How the agent got a failed shell command to work, or what it ran in its place. */
export function otherCommand(failed: Attempt, trouble: Trouble, command: Command, worked: Attempt[]): Found | null {
  // With no fault found in the code, a check is a command like any other.
  const unjudged = trouble.kind === "check" && !RED.test(failed.result.content);
  return (
    retried(unjudged ? { ...trouble, kind: "fails" } : trouble, command, worked) ??
    missingStep(failed, trouble, worked) ??
    otherWay(trouble, command, worked)
  );
}

function retried(trouble: Trouble, command: Command, worked: Attempt[]): Found | null {
  let step: [Attempt, Command] | undefined;
  let latest: typeof step;
  for (const attempt of worked) {
    // After an edit, success may be the edit's doing.
    if (
      /edit|write|patch/i.test(attempt.tool) &&
      !/^todo/i.test(attempt.tool) &&
      /^(?:check|fails)$/.test(trouble.kind)
    )
      break;
    for (const candidate of attempt.commands) {
      const isRetry = candidate.action === command.action && fixes(candidate) === fixes(command);
      const before = step ?? (trouble.kind === "check" || purposeOf(command) ? undefined : latest);
      const found = isRetry
        ? sameAction(trouble, command, candidate, before?.[1])
        : otherAction(trouble, command, candidate);
      if (found) {
        const shown =
          found.how === "after" && before ? [before, [attempt, candidate] as const] : [[attempt, candidate] as const];
        const risky = shown.some(([, { text }]) => goesRoundGuard(text)) && !goesRoundGuard(command.text);
        const citations = shown.map(([each, { text }]) => citeCall(each, text));
        return { ...found, risky: risky || goesRoundGuard(found.text), citations };
      }
      if (isRetry || onlyLooks(candidate) || /^sleep| (?:view|list|status|add)$/.test(candidate.action)) continue;
      latest = [attempt, candidate];
      if (preparationOf(generalForm(candidate))) step ??= latest;
    }
  }
  return null;
}

/** A checker that is told to fix things prepares for the check, and is no second try at it. */
function fixes(command: Command): boolean {
  return preparationOf(generalForm(command)) === "format";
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
  if (kind === "unknown-target" || kind === "missing-branch") return otherName(subject, failed, retry);
  if (kind === "unknown-flag" && after.includes(subject)) return null;
  if (step && (kind === "check" || (added.length === 0 && !dropped))) return { how: "after", text: generalForm(step) };
  const setting = /^\w+=[\w.-]{1,20}(?= )/.exec(retry.text)?.[0];
  if (setting && !failed.text.includes(setting)) return { how: "with", text: setting };
  // A pipe can hide that a check failed again.
  if (kind === "check" || (purposeOf(retry) && retry.masked) || (added.length === 0 && !dropped)) return null;
  if (added.length === 0) return { how: "without", text: dropped ?? "", dropped };
  return { how: "instead", text: [retry.action, ...added.slice(0, 3)].join(" "), dropped };
}

/** The same command, with another name where the one at fault stood. */
function otherName(subject: string, failed: Command, retry: Command): Change | null {
  const at = failed.words.findLastIndex((word) => word.includes(subject));
  const [before = "", name = ""] = retry.words.slice(at - 1);
  if (before !== failed.words[at - 1] || !SAFE_WORD.test(name) || /^-[^=]*$/.test(name) || name === failed.words[at])
    return null;
  return { how: "instead", text: [retry.action, ...(before.startsWith("-") ? [before] : []), name].join(" ") };
}

/** Another program or script, given the same work. */
function otherAction({ kind, subject }: Trouble, failed: Command, other: Command): Change | null {
  if (onlyLooks(other) || /^(?:refused|check|hook-check)$/.test(kind)) return null;
  const [work, ownWork] = [failed.words.slice(1).join(" "), other.words.slice(1).join(" ")];
  const isRewrapped = other.words.join(" ") === work || (ownWork !== "" && ownWork.endsWith(failed.words.join(" ")));
  if (!/^(?:unknown-subcommand|missing-(?:command|script|module))$/.test(kind)) {
    const isLaunched =
      !other.masked && other.words[0] !== failed.words[0] && ` ${ownWork} `.includes(` ${failed.action} `);
    return isLaunched ? { how: "instead", text: generalForm(other) } : null;
  }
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
