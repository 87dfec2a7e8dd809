import { stripVTControlCharacters } from "node:util";
import { type Call, mayName, mayWrite, quote } from "./call.ts";
import { isCommand } from "./command.ts";
import { isInside } from "./patterns.ts";
import { type Step, stepsOf } from "./steps.ts";

/** What a conversation has done so far. */
export interface History {
  changed: string[];
  /** The commands that guards wait for, and that have succeeded since the last edit, each after a `cd` to its folder. */
  ran: string[];
  /** Those that were sent to the background since then, by the id of their task. */
  running: Record<string, string[]>;
  edits: number;
}

/** What a call will have done, if it succeeds. */
export interface Effect extends Pick<History, "changed" | "ran"> {
  /** The commands whose failure would not show in the line's status, as in `npm test | tail`. */
  masked: string[];
}

export const NO_HISTORY: History = { changed: [], ran: [], running: {}, edits: 0 };

/** Notes that an agent keeps outside the project change nothing that was tested. Neither does a log. */
const SCRATCH = /^(?:\/private)?\/(?:tmp|var\/folders)\/|^\$\{?TMPDIR|\/\.claude[\w-]*\/(?:plans|projects)\//;
const LOG = /\.(?:log|out)$/;
/** A call that was held or refused has no exit code. */
const EXITED = /^(?:Exit code|Process exited with code):? \d/m;
const SENT_TO_BACKGROUND = /^Command [^\n]{0,100}background\w* (?:with |\()ID: ([\w-]+)/;
const TASK_SUCCEEDED =
  /<task[-_]id>([\w-]+)<(?:(?!<task[-_]id>|<output>).)*?(?:\(exit code 0\)<\/summary>|<exit_code>0<)/gs;

/** How test runners, compilers and package managers end a run that failed. */
const FAILED = [
  /(?<![\w./-])[1-9]\d* (?:tests? )?(?:fail(?:ed|ing|ures?)?|errors?)(?: *$|[,.;)]| [|(]| in | and )/,
  /\b(?:fail(?:ed|ures?)?|errors?):? +[1-9]\d*(?:,|$)/i,
  /^(?:\S+: )?\W*(?:FAIL(?:ED|URE)?\b|(?:BUILD|Build) FAIL|fail\) |not ok \d|npm (?:ERR!|error)|ELIFECYCLE|ERR_PNPM_)/,
  /\berror (?:TS|CS)\d+|^error(?:\[E\d+\]|: (?:[Ss]cript|could not compile|test failed))|^make\S*: \*\*\* /,
  /\b(?:exit(?:ed)?(?: with)?(?:[ _](?:code|status))?|rc)[ :=]+\(?[1-9]\d{0,2}\)?\.?$/i,
];
/** The name of a test that passed may speak of errors. */
const PASSED = /[✓✔√]|\(pass\)|\bPASS(?:ED)?\b|^\s*ok \d/;
const ENDING_LENGTH = 3000;

/** Of the commands that it runs, it keeps the `awaited` ones that no edit follows. */
export function effectOf(
  { line, edits, cwd, folder: start }: Call,
  awaited: string[],
  { root }: { root?: string },
): Effect {
  const named = line === "" ? [] : awaited.filter((pattern) => mayName(pattern, line));
  const steps = named.length > 0 || mayWrite(line) ? stepsOf(line, start) : [];
  const lastEdit = steps.findLastIndex((step) => outdatesRuns(step, root));
  const commands = steps
    .slice(Math.max(0, lastEdit))
    .filter(({ command }) => named.some((pattern) => isCommand(pattern, command)))
    // A log is read late, when `cwd` may have moved, so a folder above it may well have been the project's.
    .map(({ command: { masked, text }, folder }) => ({
      masked,
      text: /^(?:[/~]|\w:|\.\.\/)/.test(folder) && !isInside(folder, cwd) ? `cd ${quote(folder)} && ${text}` : text,
    }));
  return {
    changed: [...edits, ...steps.flatMap((step) => step.edits)].flatMap(({ file }) => (isWork(file, root) ? file : [])),
    ran: commands.flatMap(({ masked, text }) => (masked ? [] : text)),
    masked: commands.flatMap(({ masked, text }) => (masked ? text : [])),
  };
}

/** What is written at the end of a pipe, as by `tee`, is the run's own output. */
export function outdatesRuns({ command, edits }: Step, root?: string): boolean {
  return !command.piped && edits.some(({ file }) => isWork(file, root));
}

/** A line that ran and failed, as `sed -i … && make` may, has still written its files. */
export function historyAfter(history: History, effect: Effect, output: string, failed: boolean): History {
  if (failed && !EXITED.test(output.slice(0, 200))) return history;
  const changed = [...new Set([...history.changed, ...effect.changed])];
  const next = effect.changed.length > 0 ? { ...NO_HISTORY, changed, edits: history.edits + 1 } : history;
  const ran = failed ? [] : [...effect.ran, ...(effect.masked.length > 0 && showsFailure(output) ? [] : effect.masked)];
  if (ran.length === 0) return historyAfterTasks(next, output);
  const task = SENT_TO_BACKGROUND.exec(output)?.[1];
  return task
    ? { ...next, running: { ...next.running, [task]: ran } }
    : { ...next, ran: [...new Set([...next.ran, ...ran])] };
}

/** Counts the background tasks that Claude Code says have succeeded, in a notice or in answer to a call. */
export function historyAfterTasks(history: History, notice: string): History {
  if (Object.keys(history.running).length === 0) return history;
  const ids = [...notice.matchAll(TASK_SUCCEEDED)].map(([, id]) => id);
  const ran = Object.entries(history.running).flatMap(([id, commands]) => (ids.includes(id) ? commands : []));
  return { ...history, ran: [...new Set([...history.ran, ...ran])] };
}

function showsFailure(output: string): boolean {
  const lines = stripVTControlCharacters(output.slice(-ENDING_LENGTH)).split(/ *\r?\n/);
  return lines.some((line) => !PASSED.test(line) && FAILED.some((sign) => sign.test(line)));
}

function isWork(file: string, root: string = ""): boolean {
  return !LOG.test(file) && (isInside(root, file) || !SCRATCH.test(file));
}
