import type { Remedy } from "../../domain/counts.ts";
import { goesRoundGuard } from "../../domain/guards.ts";
import { type Attempt, citeCall, tailOf } from "../calls.ts";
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
const SAFE_WORD = /^[\w@:.,=/+-]{1,40}$/;

export function preparationOf(text: string): string | undefined {
  return PREPARATIONS.find(([, pattern]) => pattern.test(text))?.[0];
}

/** What the agent did, among the calls that came `next`, to get past the trouble. */
export function findRemedy(failed: Attempt, trouble: Trouble, next: Attempt[]): Found | null {
  const worked = next.filter((attempt) => !attempt.failed);
  return (
    otherFolder(failed, trouble, worked) ??
    (trouble.kind === "missing-path" ? otherPath(trouble, worked) : null) ??
    (trouble.command ? otherCommand(trouble, trouble.command, worked) : otherArguments(failed, worked))
  );
}

/** The same relative path was found from another folder, or the shell was in the folder that it tried to enter. */
function otherFolder(failed: Attempt, { missing, command, kind }: Trouble, worked: Attempt[]): Found | null {
  const relative =
    missing !== undefined && !/^(?:[/~$]|\w:)/.test(missing) ? missing.replace(/\/[^/]*\*.*|\/$/, "") : null;
  const moves = ({ commands }: Attempt): boolean =>
    commands.some(
      ({ words }) => (words[0] === "cd" || words[1] === "-C") && !failed.line.includes(words.slice(0, 3).join(" ")),
    );
  const again = (attempt: Attempt): boolean => {
    if (relative === null)
      return (
        kind === "missing-script" && moves(attempt) && attempt.commands.some(({ action }) => action === command?.action)
      );
    const words = [attempt.path, ...attempt.commands.flatMap((each) => each.words)];
    const holds = (word: string): boolean => `${word}/`.startsWith(`${relative}/`);
    const absolute = words.some((word) => /^(?:[/~]|\w:)/.test(word) && `${word}/`.includes(`/${relative}/`));
    const rest = failed.commands.find((each) => each.action !== "cd");
    const stayed =
      command?.action === "cd" && attempt.commands[0]?.action === rest?.action && !attempt.line.includes(relative);
    return absolute || stayed || (moves(attempt) && words.some(holds));
  };
  const retry = worked.find(again);
  return retry
    ? { how: "folder", text: "", risky: false, citations: [citeCall(retry, retry.line || retry.path)] }
    : null;
}

function otherPath({ missing = "", subject }: Trouble, worked: Attempt[]): Found | null {
  const cut = missing.lastIndexOf("/") + 1;
  const [folder, name] = [missing.slice(0, cut), missing.slice(cut)];
  const reads = worked.filter(({ path, arguments: given }) => path && path !== missing && !("content" in given));
  const moved = reads.find(({ path }) => name !== "" && path.endsWith(`/${name}`));
  const beside = reads.find(({ path }) => path.startsWith(folder) && /^[^/]+\.\w+$/.test(path.slice(cut)));
  const retry = subject === "node_modules" ? undefined : (moved ?? beside);
  if (!retry) return null;
  const text = moved ? tailOf(retry.path, tailOf(retry.path, 3) === subject ? 5 : 3) : tailOf(retry.path, 1);
  return { how: "instead", text, risky: false, citations: [citeCall(retry, text)] };
}

function otherCommand(trouble: Trouble, command: Command, worked: Attempt[]): Found | null {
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

function optionsOf({ words }: Command): string[] {
  return words.flatMap((word) => word.split("=", 1)).filter((word) => /^--?[a-z]/i.test(word) && SAFE_WORD.test(word));
}

function otherArguments(failed: Attempt, worked: Attempt[]): Found | null {
  const retry = failed.line ? undefined : worked.find(({ tool, path }) => tool === failed.tool && path === failed.path);
  if (!retry) return null;
  const names = (from: Attempt, other: Attempt): string[] =>
    Object.keys(from.arguments).filter((name) => !(name in other.arguments) && SAFE_WORD.test(name));
  const [added, [dropped]] = [names(retry, failed).sort(), names(failed, retry)];
  const text = added.length > 0 ? added.join(" ") : dropped;
  if (text === undefined) return null;
  const citations = [citeCall(retry, added[0] ?? "")];
  return { how: added.length > 0 ? "with" : "without", text, dropped, risky: goesRoundGuard(text), citations };
}
