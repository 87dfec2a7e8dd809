import { wordSet } from "@botholomew/base";
import { parseShell, type ShellCommand } from "@botholomew/base/shell";

export interface Command extends ShellCommand {
  /** The program and its verbs, as `gh pr diff`. */
  action: string;
  /** Sorted, and without their values. */
  flags: string[];
}

const LONGEST_LINE = 20_000;
const VERB = /^[a-z][\w:-]*$/i;
const SCRIPT = /[\w-]+\.(?:[cm]?[jt]s|py|sh|rb|ps1)$/;
const FLAG = /^--?[a-z][\w.-]*(?==|$)/i;
const TAKES_VALUE = /^(?:-[CcFR]|--(?:filter|cwd|dir|prefix|workspace|repo|project|with))$/;
const WITHOUT_VERBS =
  wordSet(`ls cat cd rm cp mv mkdir rmdir touch echo printf grep egrep rg find sed awk head tail wc sort
  cut jq which curl kill pkill sleep source chmod ln diff tree ps lsof test export psql sqlite3 pytest tsc ssh tar`);
const WITH_TWO_VERBS = wordSet("gh glab aws az gcloud");
const TAKES_OBJECT = wordSet("run exec dlx x compose worktree stash tool ef");
const LOOKS =
  /^(?:cd|pwd|echo|printf|ls|cat|head|tail|wc|e?grep|rg|find|sed|which|command|tree|test|true|date|set|export|\W+|git (?:status|log|diff|show))(?: |$)/;

export function parseCommands(line: string): Command[] {
  return parseShell(line.slice(0, LONGEST_LINE)).map((command) => {
    const flags = command.words.flatMap((word) => FLAG.exec(word) ?? []);
    return { ...command, action: actionOf(command), flags: [...new Set(flags)].sort() };
  });
}

/** Whether it is there to move about, print or look, so that it prepares nothing. This is no test of safety. */
export function onlyLooks({ action, piped, substituted }: Command): boolean {
  return piped || substituted || LOOKS.test(action);
}

/** The words that are neither its action nor a flag. */
export function operandsOf({ words, action }: Pick<Command, "words" | "action">): string[] {
  return words.slice(1).filter((word) => !FLAG.test(word) && !action.split(" ").includes(word));
}

function actionOf({ program, words: [, ...rest] }: ShellCommand): string {
  const action = [program];
  let room = WITHOUT_VERBS.has(program) ? 0 : WITH_TWO_VERBS.has(program) ? 2 : 1;
  for (const [at, word] of rest.entries()) {
    if (room === 0) break;
    if (word.startsWith("-") || TAKES_VALUE.test(rest[at - 1] ?? "")) continue;
    const script = action.length === 1 && word.length < 300 ? SCRIPT.exec(word)?.[0] : undefined;
    if (!script && !VERB.test(word)) break;
    action.push(script ?? word);
    if (!TAKES_OBJECT.has(word) || action.length > 2) room--;
  }
  return action.join(" ");
}
