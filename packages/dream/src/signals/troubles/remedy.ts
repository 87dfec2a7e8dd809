import { type Attempt, citeCall, tailOf } from "../calls.ts";
import { goesRoundGuard } from "../goes-round.ts";
import { type Found, otherCommand } from "./other-command.ts";
import type { Trouble } from "./trouble.ts";

/** Tools that only look or keep notes, and so prepare nothing. */
const IDLE_TOOL = /read|grep|glob|search|todo|list|view|get/i;

/** What the agent did, among the calls that came `next`, to get past the trouble. */
export function findRemedy(failed: Attempt, trouble: Trouble, next: Attempt[]): Found | null {
  const worked = next.filter((attempt) => !attempt.failed);
  return (
    otherFolder(failed, trouble, worked) ??
    (trouble.kind === "missing-path" ? otherPath(trouble, worked) : null) ??
    (trouble.command ? otherCommand(failed, trouble, trouble.command, worked) : otherArguments(failed, trouble, worked))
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
  const isLost = kind === "missing-script" || kind === "wrong-folder";
  const again = (attempt: Attempt): boolean => {
    if (relative === null)
      return isLost && moves(attempt) && attempt.commands.some(({ action }) => action === command?.action);
    const words = [attempt.path, ...attempt.commands.flatMap((each) => each.words)];
    const holds = (word: string): boolean => `${word}/`.startsWith(`${relative}/`);
    const absolute = words.some((word) => /^(?:[/~]|\w:)/.test(word) && `${word}/`.includes(`/${relative}/`));
    const rest = failed.commands.find((each) => each.action !== "cd");
    const stayed =
      command?.action === "cd" && attempt.commands[0]?.action === rest?.action && !attempt.line.includes(relative);
    return absolute || stayed || (moves(attempt) && words.some(holds));
  };
  const retry = worked.find(again);
  if (!retry) return null;
  // Only a folder that was entered by a relative path is known not to be the project's own, or a worktree.
  const entered = isLost ? retry.commands.find(({ action }) => action === "cd")?.words[1] : undefined;
  const text = entered && /^\w[\w./-]{0,60}$/.test(entered) ? entered : "";
  return { how: "folder", text, risky: false, citations: [citeCall(retry, retry.line || retry.path)] };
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

/** The same tool worked once another had been used. */
function toolBefore(retry: Attempt, worked: Attempt[]): Found | null {
  const step = worked[worked.indexOf(retry) - 1];
  if (!step || step.line || step.path || IDLE_TOOL.test(step.tool)) return null;
  return { how: "after", text: step.tool, risky: false, citations: [citeCall(step, ""), citeCall(retry, "")] };
}

/** The error named another tool, and once the agent had used it, this one worked on something else. */
function toolAskedFor(failed: Attempt, worked: Attempt[]): Found | null {
  const at = worked.findIndex(({ tool }) => tool !== failed.tool && failed.result.content.includes(tool));
  const [step, retry] = [worked[at], worked.slice(at).find(({ tool }) => tool === failed.tool)];
  return step && retry ? toolBefore(retry, [step, retry]) : null;
}

function otherArguments(failed: Attempt, { kind }: Trouble, worked: Attempt[]): Found | null {
  const retry = failed.line ? undefined : worked.find(({ tool, path }) => tool === failed.tool && path === failed.path);
  if (!retry) return failed.line ? null : toolAskedFor(failed, worked);
  const names = (from: Attempt, other: Attempt): string[] =>
    Object.keys(from.arguments).filter(
      (name) =>
        !(name in other.arguments) &&
        /^\w{1,40}$/.test(name) &&
        (kind === "too-large" || failed.result.content.includes(name)),
    );
  const [added, [dropped]] = [names(retry, failed).sort(), names(failed, retry)];
  const text = added.length > 0 ? added.join(" ") : dropped;
  if (text === undefined) return toolBefore(retry, worked);
  const citations = [citeCall(retry, added[0] ?? "")];
  return { how: added.length > 0 ? "with" : "without", text, dropped, risky: goesRoundGuard(text), citations };
}
