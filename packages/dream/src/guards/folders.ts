import { posix } from "node:path";
import type { ShellCommand } from "@botholomew/base/shell";
import { FOLDER_FLAG, locate } from "./call.ts";
import { partsOf } from "./command.ts";

/** Stands for a folder that the line does not show. */
const UNKNOWN = "$PWD";
const TAKES_FOLDER = /^(?:git|make|go|p?npm|yarn|bun|turbo|uv|poetry)$/;
const FOLDER_VALUE = new RegExp(`^(?:${FOLDER_FLAG})=(.+)`);
const TOKEN = /\\.|'[^']*'|"(?:\\.|[^\\"])*"|`[^`]*`|(?<!\S)#[^\n]*|[()]/gs;

/** The shell's folder at each of a line's commands. A `cd` lasts until the end of the subshell that it stands in. */
export function listFolders(line: string, commands: ShellCommand[], cwd: string): string[] {
  // A here-document's brackets and quotes are not the shell's.
  const source = commands.reduce((rest, { input }) => (input.includes("\n") ? rest.replace(input, "") : rest), line);
  let entered: { folder: string; until: number }[] = [];
  let from = 0;
  return commands.map((command) => {
    const at = source.indexOf(command.text, from);
    entered = entered.filter(({ until }) => Math.max(at, from) < until);
    if (at >= 0 && !command.substituted) from = at + command.text.length;
    const folder = entered.at(-1)?.folder ?? cwd;
    if (!/^(?:cd|pushd|popd)$/.test(command.program)) return folder;
    const [, to = command.program === "cd" ? "~" : "-"] = partsOf(command.words, []).words;
    const until = at < 0 ? source.length : endOfSubshell(source, at);
    entered.push({ folder: at < 0 || to === "-" ? UNKNOWN : enter(folder, to), until });
    return folder;
  });
}

/** Where a command works, which a flag such as git's `-C` may change. */
export function workingFolder({ program, words }: ShellCommand, shells: string): string {
  // Git's other flags of these names are a subcommand's.
  const flags = partsOf(words, []).flags.filter((flag) => program !== "git" || flag.startsWith("-C"));
  return (TAKES_FOLDER.test(program) ? flags : [])
    .flatMap((flag) => FOLDER_VALUE.exec(flag)?.[1] ?? [])
    .reduce(enter, shells);
}

/** Going up from a variable's folder does not make it known. */
function enter(folder: string, to: string): string {
  const next = locate(folder, to);
  return (posix.isAbsolute(to) ? to : folder + to).includes("$") && !next.includes("$") ? UNKNOWN : next;
}

/** The end of the brackets, the substitution or the quoted script around a position. */
function endOfSubshell(line: string, at: number): number {
  const open: number[] = [];
  for (const { 0: token, index } of line.matchAll(TOKEN)) {
    if (index < at && at < index + token.length) return index + 1 + endOfSubshell(token.slice(1, -1), at - index - 1);
    if (token === "(") open.push(index);
    if (token === ")" && (open.pop() ?? at) < at && index > at) return index;
  }
  return line.length;
}
