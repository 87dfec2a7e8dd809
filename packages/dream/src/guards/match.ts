import type { ShellCommand } from "@botholomew/base/shell";
import type { Guard, Patterns } from "@botholomew/knowledge";
import {
  adds,
  type Call,
  type Edit,
  type GuardedCall,
  locate,
  mayHold,
  mayName,
  mayWrite,
  parseGuardedCall,
} from "./call.ts";
import { branchAfter, commandsOf, editsBy, hasWord, isCommand } from "./command.ts";
import { fits, fitsPath, isInside, listOf } from "./patterns.ts";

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
  /** The files changed on this branch. It is asked only if the answer decides. */
  changedOnBranch?: () => string[];
  /** A file's text now, so that writing it whole does not count as adding what it had. */
  readFile?: (file: string) => string;
}

/** What a conversation has done so far. */
export interface History extends Required<Pick<GuardContext, "changed" | "ran">> {
  edits: number;
}

/** What a call will have done, if it succeeds. */
export interface Effect extends Omit<History, "edits"> {}

export const NO_HISTORY: History = { changed: [], ran: [], edits: 0 };

/** Notes and logs that an agent keeps outside the project change nothing that was tested. */
const SCRATCH = /^(?:\/private)?\/(?:tmp|var\/folders)\/|^\$\{?TMPDIR|\/\.claude\/(?:plans|projects)\//;
/** A call that was held or refused has no exit code. */
const EXITED = /^(?:Exit code|Process exited with code):? \d/m;

/** Whether a guard's trigger matches the call, and all of its conditions hold. It is pure, and keeps no count of holds. */
export function matchGuard(guard: Guard, call: GuardedCall, context: GuardContext = {}): boolean {
  return matchCall(guard, parseGuardedCall(call, context.cwd), context);
}

export function matchCall(guard: Guard, call: Call, given: GuardContext): boolean {
  if (!mayHold(guard, call, given.root)) return false;
  const branchIn = (folder: string): string | undefined => (guard.branch && given.branchIn?.(folder)) || given.branch;
  const context = { ...given, branch: branchIn(call.edits[0]?.file ?? given.cwd ?? "") };
  if (guard.stop || guard.tool) return conditionsHold(guard, context, []);
  if (call.edits.some((edit) => isGuardedEdit(guard, edit, context))) return conditionsHold(guard, context, []);
  // Each command is judged as things will stand once those before it in the line have run.
  let [changed, switchedTo]: [string[], string?] = [context.changed ?? []];
  const steps = stepsOf(call.line, context.cwd);
  return steps.some(({ command, edits, folder }, at) => {
    const isTriggered = guard.edit
      ? edits.some((edit) => isGuardedEdit(guard, edit, context))
      : any(guard.command, (each) => isCommand(each, command)) &&
        !any(guard.unless_with, (each) => hasWord(each, command));
    const now = { ...context, changed, branch: switchedTo ?? branchIn(folder) };
    if (isTriggered && conditionsHold(guard, now, steps.slice(0, at))) return true;
    changed = [...changed, ...edits.map(({ file }) => file)];
    switchedTo = branchAfter(command) ?? switchedTo;
    return false;
  });
}

/** Of the lines that ran, it keeps those that one of the `awaited` commands may be in. */
export function effectOf({ line, edits }: Call, awaited: string[], { root = "", cwd }: GuardContext): Effect {
  const written = mayWrite(line) ? stepsOf(line, cwd).flatMap((step) => step.edits) : edits;
  return {
    changed: written.map(({ file }) => file).filter((file) => isInside(root, file) || !SCRATCH.test(file)),
    ran: line !== "" && awaited.some((pattern) => mayName(pattern, line)) ? [line] : [],
  };
}

/** `failure` is the result of a call that failed. A line that ran, as in `sed -i … && make`, has still written its files. */
export function historyAfter(history: History, effect: Effect, failure?: string): History {
  if (failure !== undefined && !EXITED.test(failure.slice(0, 200))) return history;
  const { changed } = effect;
  const ran = failure === undefined ? effect.ran : [];
  if (changed.length === 0)
    return ran.length > 0 ? { ...history, ran: [...new Set([...history.ran, ...ran])] } : history;
  return { changed: [...new Set([...history.changed, ...changed])], ran, edits: history.edits + 1 };
}

interface Step {
  command: ShellCommand;
  edits: Edit[];
  /** Where it runs. */
  folder: string;
}

function stepsOf(line: string, cwd: string = ""): Step[] {
  let folder = cwd;
  return commandsOf(line).map((command) => {
    if (command.program === "cd") folder = locate(folder, command.words[1] ?? "~");
    const edits = editsBy(command).map((edit) => ({ ...edit, file: locate(folder, edit.file) }));
    const [, flag, other = ""] = command.words;
    return { command, edits, folder: command.program === "git" && flag === "-C" ? locate(folder, other) : folder };
  });
}

function isGuardedEdit(guard: Guard, { file, added, removed }: Edit, { root, readFile }: GuardContext): boolean {
  if (!any(guard.edit, (pattern) => fitsPath(pattern, file, root))) return false;
  return !guard.containing || adds(guard, added, removed ?? readFile?.(file) ?? "");
}

function conditionsHold(guard: Guard, context: GuardContext, earlier: Step[]): boolean {
  const { changed = [], ran = [], branch, root, changedOnBranch } = context;
  const isAmong = (patterns: Patterns | undefined, files: string[]): boolean =>
    any(patterns, (pattern) => files.some((file) => fitsPath(pattern, file, root)));
  const hasRun = (pattern: string): boolean =>
    earlier.some(({ command }) => isCommand(pattern, command)) ||
    ran.some((line) => mayName(pattern, line) && commandsOf(line).some((command) => isCommand(pattern, command)));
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
