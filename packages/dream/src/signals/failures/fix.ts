import type { Fix } from "../../core/counts.ts";
import { type Attempt, citeCall, isEdit, isIdle, tailOf } from "../calls.ts";
import { type Command, onlyLooks, operandsOf } from "../command.ts";
import { SHELL } from "./form.ts";
import { isSafeToAdvise } from "./harmless.ts";
import type { Signature } from "./signature.ts";

/** How many calls after a failure may hold its fix. */
const REACH = 8;
const ABSOLUTE = /^(?:[/~$]|\w:)/;

type Step = { attempt: Attempt; command: Command };

/** The calls that succeeded soon after a failed one, of all the conversation's `attempts`. It is pure. */
export function workedNext(failed: Attempt, attempts: Attempt[]): Attempt[] {
  const at = attempts.indexOf(failed) + 1;
  return attempts.slice(at, at + REACH).filter((next) => !next.failed && next.use.sequence > failed.result.sequence);
}

/** What the agent changed, among the calls that `worked` next, to get the same job done. It is pure. */
export function findFix(failed: Attempt, signature: Signature, worked: Attempt[]): Fix | null {
  if (signature.action === SHELL) return null;
  // A pipe can hide a failure, but not its error.
  const sound = worked.filter(({ result }) => !result.content.includes(signature.line));
  // What passes after an edit failed because of the code, which is ordinary work.
  const edited = signature.command ? sound.findIndex(isEdit) : -1;
  const next = edited < 0 ? sound : sound.slice(0, edited);
  const { command } = signature;
  const moved = otherFolder(failed, signature, next);
  return moved ?? (command ? otherCommand(failed, signature, command, next) : otherArguments(failed, signature, next));
}

/** A relative path that was not found was then found from another folder, by its absolute path, or by its end. */
function otherFolder(failed: Attempt, { word, reason, command }: Signature, next: Attempt[]): Fix | null {
  if (reason !== "missing" || ABSOLUTE.test(word) || !(word.includes("/") || command?.program === "cd")) return null;
  const path = word.replace(/\/$/, "");
  const found = next.find((attempt, at) => {
    const words = [attempt.path, ...attempt.commands.flatMap((each) => each.words)];
    const holding = words.filter((each) => `/${each}/`.includes(`/${path}/`));
    const hasMoved = next.slice(0, at + 1).some((each) => folderEntered(each, failed) !== undefined);
    // The shell was inside the path already, so the same command worked on the rest of it, or without its `cd`.
    const wanted = failed.commands.find(({ program }) => program !== "cd");
    const same = attempt.commands.find(({ action }) => action === wanted?.action);
    const isRest = (each: string): boolean => each.includes(".") && path.endsWith(`/${each}`);
    const isWithoutCd = attempt.commands[0] === same && same?.text === wanted?.text;
    if (same && (command?.program === "cd" ? isWithoutCd : same.words.some(isRest))) return true;
    return holding.some((each) => ABSOLUTE.test(each) || (hasMoved && each.startsWith(path)));
  });
  return found ? { how: "folder", text: "", safe: true, citations: [citeCall(found, found.line || found.path)] } : null;
}

function folderEntered({ commands }: Attempt, failed: Attempt): string | undefined {
  return commands
    .flatMap(({ words: [program, first, second] }) => (program === "cd" ? [first] : first === "-C" ? [second] : []))
    .find((folder) => !failed.commands.some(({ words }) => words.includes(folder ?? "")));
}

function otherCommand(failed: Attempt, signature: Signature, before: Command, next: Attempt[]): Fix | null {
  const steps = next.flatMap((attempt) => attempt.commands.map((command) => ({ attempt, command })));
  const retry =
    steps.find(({ command }) => command.action === before.action) ??
    steps.find(({ command }) => standsIn(command, before, signature));
  if (!retry) return null;
  const fix = (how: Fix["how"], { attempt, command }: Step): Fix => ({
    how,
    text: formOf(command),
    safe: isSafeToAdvise(failed, signature, attempt, command),
    citations: [citeCall(attempt, command.text)],
  });
  const earlier = steps.slice(0, steps.indexOf(retry) + 1);
  const isSame = formOf(retry.command) === formOf(before);
  const preparing = earlier.findLast(
    ({ command }) => !onlyLooks(command) && !failed.commands.some(({ action }) => action === command.action),
  );
  if (!isSame) return fix("instead", retry);
  if (signature.word !== "" && !retry.command.text.includes(signature.word)) return null;
  if (preparing) return fix("after", preparing);
  const folder = earlier.map(({ attempt }) => folderEntered(attempt, failed)).findLast(Boolean);
  if (folder === undefined) return null;
  // Only a folder that was entered by a relative path is known not to be the project's own, or a worktree.
  return { ...fix("folder", retry), text: /^\w[\w./-]*$/.test(folder) ? folder : "", safe: true };
}

/** Whether another command does the same job: it has another verb in place of one at fault, or another launcher. */
function standsIn(command: Command, before: Command, { word, reason }: Signature): boolean {
  if (command.piped || command.substituted) return false;
  const ends = (long: Command, short: Command): boolean =>
    ` ${long.words.join(" ")}`.endsWith(` ${short.words.join(" ")}`);
  if (ends(command, before) || ends(before, command)) return true;
  if (word === before.words[0])
    return operandsOf(before).some((each) => command.words.includes(each)) || command.program.startsWith(word);
  const isVerbAtFault = reason !== null && before.action.split(" ").includes(word);
  return isVerbAtFault && before.words.some((each) => each === command.words[0]) && !onlyLooks(command);
}

/** A command without its operands, which differ from one conversation to the next. */
function formOf({ text, words: [path = ""], program, assignments, action, flags }: Command): string {
  const raised = /^(?:sudo|doas) /.exec(text)?.[0].trim() ?? [];
  return [raised, assignments, path.startsWith("./") ? path + action.slice(program.length) : action, flags]
    .flat()
    .join(" ");
}

/** For a tool other than the shell: more arguments, a file close by, or another tool first. */
function otherArguments(failed: Attempt, signature: Signature, next: Attempt[]): Fix | null {
  const fix = (how: Fix["how"], text: string, worked: Attempt): Fix => ({
    how,
    text,
    safe: isSafeToAdvise(failed, signature, worked),
    citations: [citeCall(worked, how === "instead" ? text : "")],
  });
  const again = next.filter(({ tool }) => tool === failed.tool);
  if (signature.reason === "missing" && failed.path !== "") {
    const [folder, name] = [failed.path.replace(/[^/]*$/, ""), tailOf(failed.path, 1)];
    const others = again.filter(({ path }) => path !== failed.path);
    const near =
      others.find(({ path }) => path.endsWith(`/${name}`)) ??
      others.find(({ path }) => path === folder + tailOf(path, 1));
    return near && tailOf(near.path, 2) !== signature.subject ? fix("instead", tailOf(near.path, 2), near) : null;
  }
  const retry = again.find(({ path }) => path === failed.path);
  const added = Object.keys(retry?.arguments ?? {}).filter((name) => !(name in failed.arguments));
  if (retry && added.length > 0) return fix("with", added.sort().join(" "), retry);
  const step = again[0] && next[next.indexOf(again[0]) - 1];
  return step && !step.line && !step.path && !isIdle(step) ? fix("after", step.tool, step) : null;
}
