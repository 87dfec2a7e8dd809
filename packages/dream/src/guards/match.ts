import { posix } from "node:path";
import type { Guard, Patterns } from "@botholomew/knowledge";
import { adds, type Call, type Edit, type GuardedCall, locate, mayHold, mayName, parseGuardedCall } from "./call.ts";
import { branchAfter, hasWord, isCommand } from "./command.ts";
import { outdatesRuns } from "./history.ts";
import { fits, fitsPath, listOf } from "./patterns.ts";
import { type Step, stepsOf } from "./steps.ts";

/** What a guard's conditions ask about. What is left out is taken not to have happened. */
export interface GuardContext {
  /** The files changed in this conversation. */
  changed?: string[];
  /** The shell lines that have succeeded since its last edit. */
  ran?: string[];
  /** The git branch that is checked out. */
  branch?: string;
  /** In its place, the branch of a folder, for a line that goes into another worktree. */
  branchIn?: (folder: string) => string | undefined;
  /** The project's folder, and the one in which the call is made. */
  root?: string;
  cwd?: string;
  /** Whether a folder is the project's, or undefined if that is not known. Without it, every folder is. */
  covers?: (folder: string) => boolean | undefined;
  /** The files changed on this branch. It is asked only if the answer decides. */
  changedOnBranch?: () => string[];
  /** A file's text now, so that writing it whole does not count as adding what it had. */
  readFile?: (file: string) => string;
}

export interface MatchedGuard extends Guard {
  /** The programs, such as `uv`, through which its command may be run. */
  advised?: string[];
  /** It is the user's, so it holds in any folder. */
  everywhere?: boolean;
}

/** Whether a guard's trigger matches the call, and all of its conditions hold. It is pure, and keeps no count of holds. */
export function matchGuard(guard: Guard, call: GuardedCall, context: GuardContext = {}): boolean {
  return matchCall(guard, parseGuardedCall(call, context.cwd), context);
}

export function matchCall(guard: MatchedGuard, call: Call, given: GuardContext): boolean {
  if (!mayHold(guard, call, given.root)) return false;
  const branchIn = (folder: string): string | undefined => (guard.branch && given.branchIn?.(folder)) || given.branch;
  const covers = guard.everywhere ? undefined : given.covers;
  const context = { ...given, covers, branch: branchIn(call.edits[0]?.file ?? call.folder) };
  // A folder that cannot be known counts as the one in which the call is made.
  const isCovered = (folder: string): boolean => covers?.(folder) ?? covers?.(call.cwd) ?? true;
  const isHeld = (edit: Edit): boolean => isGuardedEdit(guard, edit, context) && isCovered(posix.dirname(edit.file));
  if (guard.stop) return conditionsHold(guard, context, []);
  if (guard.tool) {
    const folders = call.edits.length > 0 ? call.edits.map(({ file }) => posix.dirname(file)) : [call.folder];
    return folders.some(isCovered) && conditionsHold(guard, context, []);
  }
  if (call.edits.some(isHeld)) return conditionsHold(guard, context, []);
  // Each command is judged as things will stand once those before it in the line have run.
  let { changed = [], ran } = context;
  let switchedTo: string | undefined;
  const steps = stepsOf(call.line, call.folder);
  return steps.some((step, at) => {
    const { command, edits, folder } = step;
    const isTriggered = guard.edit
      ? edits.some(isHeld)
      : any(guard.command, (each) => isCommand(each, command)) &&
        !guard.advised?.includes(command.program) &&
        (!command.words.includes("--help") || any(guard.command, (each) => each.includes("--help"))) &&
        !any(guard.unless_with, (each) => hasWord(each, command)) &&
        (isCovered(folder) || (isCovered(call.cwd) && listPaths(step).some((each) => covers?.(each))));
    const now = { ...context, changed, ran, branch: switchedTo ?? branchIn(folder) };
    if (isTriggered && conditionsHold(guard, now, steps.slice(0, at))) return true;
    changed = [...changed, ...edits.map(({ file }) => file)];
    if (outdatesRuns(step, context.root)) ran = [];
    switchedTo = branchAfter(command) ?? switchedTo;
    return false;
  });
}

/** A command that has left the project may still name a part of it, as `--git-dir=../shop/.git` does. */
function listPaths({ command: { words, assignments }, folder }: Step): string[] {
  const paths = [...assignments, ...words.slice(1)].map((word) => word.replace(/^[\w-]+=/, ""));
  return paths.flatMap((path) => (/^(?:[/~]|\$\{?HOME)|^[^\s$]+\//.test(path) ? locate(folder, path) : []));
}

function isGuardedEdit(guard: Guard, { file, added, removed }: Edit, { root, readFile }: GuardContext): boolean {
  if (!any(guard.edit, (pattern) => fitsPath(pattern, file, root))) return false;
  return !guard.containing || adds(guard, added, removed ?? readFile?.(file) ?? "");
}

function conditionsHold(guard: Guard, context: GuardContext, earlier: Step[]): boolean {
  const { changed = [], ran = [], branch, root, changedOnBranch, covers } = context;
  const isAmong = (patterns: Patterns | undefined, files: string[]): boolean =>
    any(patterns, (pattern) =>
      files.some((file) => fitsPath(pattern, file, root) && covers?.(posix.dirname(file)) !== false),
    );
  const hasRun = (pattern: string): boolean =>
    [...earlier, ...ran.flatMap((line) => (mayName(pattern, line) ? stepsOf(line) : []))].some(
      ({ command, folder }) => isCommand(pattern, command) && covers?.(folder) !== false,
    );
  return (
    (!guard.branch || (branch !== undefined && any(guard.branch, (pattern) => fits(pattern, branch)))) &&
    (!guard.if_changed || isAmong(guard.if_changed, changed)) &&
    !any(guard.unless_ran, hasRun) &&
    !isAmong(guard.unless_changed, changed) &&
    !(guard.unless_changed && isAmong(guard.unless_changed, changedOnBranch?.() ?? []))
  );
}

function any(patterns: Patterns | undefined, test: (pattern: string) => boolean): boolean {
  return listOf(patterns).some(test);
}
