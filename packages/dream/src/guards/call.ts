import { homedir } from "node:os";
import { posix } from "node:path";
import { stringOf } from "@botholomew/base";
import type { Guard } from "@botholomew/knowledge";
import { argumentsOf } from "../signals/tool-calls.ts";
import { countIn, fits, fitsPath, listOf } from "./patterns.ts";

/** A tool call, with the input that the model gave it, or the agent ending its turn. */
export type GuardedCall = { tool: string; input: unknown } | "stop";

/** A write to a file. */
export interface Edit {
  file: string;
  added: string;
  /** Null if the whole file is written, and what it held is not in the call. */
  removed: string | null;
}

/** What a call does, whichever agent made it. The shell line is not parsed yet. */
export interface Call {
  /** Null at a stop. */
  tool: string | null;
  line: string;
  edits: Edit[];
  /** Where the call is made, and where its line starts. */
  cwd: string;
  folder: string;
}

const SHELL_TOOL = /bash|shell|terminal|^(?:exec|monitor)$|(?:exec|execute|run)_?command/i;
const EDIT_TOOL = /edit|patch|replace|^write|write_?(?:to_)?file|create_?file/i;
const PATCHED_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File:|Move to:) (.+)$/m;
const MAY_WRITE = />(?![&>]|\s*\/dev\/null)|\b(?:tee|cp|mv|apply_patch)\b|\b(?:g?sed|perl)\b.*\s-(?:\w*i|-in-place)/s;
export const FOLDER_FLAG = "-C|--(?:cwd|dir|directory|prefix)";
const ENTERED = new RegExp(
  String.raw`(?:\b(cd|pushd)|\s(?:${FOLDER_FLAG}))(?: -[-LP])?[ =]+((?:"[^"]*"|'[^']*'|\\ |[^\s;&|)"'])+)`,
  "g",
);
const FILE_PATH = /"[^"\n/]*\/[^"\n]*"|(?<![^\s>'])[^\s;&|<>()"'/]*\/[^\s;&|<>()"']+/g;

export function parseGuardedCall(call: GuardedCall, cwd: string = ""): Call {
  if (call === "stop") return { tool: null, line: "", edits: [], cwd, folder: cwd };
  const { tool } = call;
  const [isShell, isEdit] = [SHELL_TOOL.test(tool), EDIT_TOOL.test(tool)];
  const input = isShell || isEdit ? argumentsOf(call.input) : {};
  const command = input.command ?? input.cmd;
  const line = Array.isArray(command) ? command.map(quote).join(" ") : stringOf(command);
  const named = stringOf(input.workdir ?? input.dir_path ?? input.directory ?? input.cwd);
  const folder = named ? locate(cwd, named) : cwd;
  const edits = isEdit ? editsOf(input).map((edit) => ({ ...edit, file: locate(folder, edit.file) })) : [];
  return { tool, line: isShell ? line : "", edits, cwd, folder };
}

/** The other folders that a call may work in, and some that it does not. Like `mayHold`, it parses no shell. */
export function listNamedFolders({ line, edits, cwd, folder }: Call): string[] {
  const found = [folder, ...edits.map(({ file }) => posix.dirname(file))];
  let last = folder;
  // A subshell may have ended since the last `cd`.
  const fromBoth = (word: string): string[] =>
    [last, folder].map((from) => locate(from, expandHome(word.replace(/["']|\\(?= )/g, ""))));
  for (const [, moves, word = ""] of line.matchAll(ENTERED)) {
    const places = fromBoth(word);
    found.push(...places);
    if (moves) last = places[0] ?? last;
  }
  // The rest of a here-document names many files, and writes none.
  const rows = mayWrite(line) ? line.replaceAll("\\\n", "").split("\n") : [];
  for (const row of rows.filter((each) => mayWrite(each) || each.startsWith("*** ")))
    for (const word of row.match(FILE_PATH) ?? []) found.push(...fromBoth(word.slice(0, word.lastIndexOf("/") + 1)));
  return found.map(expandHome).filter((each) => each !== cwd);
}

export function expandHome(file: string): string {
  return file.replace(/^(?:~|\$HOME|\$\{HOME\})(?=\/|$)/, homedir);
}

/** False only where the guard cannot hold the call. It parses no shell, so a hook can afford it before every call. */
export function mayHold(guard: Guard, { tool, line, edits }: Call, root?: string): boolean {
  if (tool === null) return guard.stop === true;
  const editsBy = (pattern: string): boolean =>
    edits.some(({ file, added }) => fitsPath(pattern, file, root) && adds(guard, added, "")) ||
    (line !== "" && mayName(posix.basename(pattern.replace(/\/$/, "/*")), line) && mayWrite(line));
  return (
    listOf(guard.tool).some((pattern) => fits(pattern, tool)) ||
    (line !== "" && listOf(guard.command).some((pattern) => mayName(pattern, line))) ||
    listOf(guard.edit).some(editsBy)
  );
}

/** Whether the line has all of a pattern's words. Short flags are passed over, since they can be run together. */
export function mayName(pattern: string, line: string): boolean {
  const pieces = pattern.replace(/^(?:\w+=\S*\s+)*\S*\/|\s-\w+/g, " ").split(/[\s*="'\\]+/);
  return pieces.every((piece) => line.includes(piece) || line.replace(/\\\r?\n|["'\\]/g, "").includes(piece));
}

export function mayWrite(line: string): boolean {
  return MAY_WRITE.test(line);
}

/** Whether the guard's `containing` stands more often in the new text than in the old. */
export function adds({ containing = [] }: Guard, added: string, removed: string): boolean {
  const patterns = listOf(containing);
  return patterns.length === 0 || patterns.some((pattern) => countIn(pattern, added) > countIn(pattern, removed));
}

export function locate(folder: string, file: string): string {
  const path = posix.normalize(file.replaceAll("\\", "/"));
  return /^(?:[/~$]|\w:)/.test(path) ? path : posix.join(folder.replaceAll("\\", "/"), path);
}

/** The files of a patch in Codex's format. */
export function parsePatch(patch: string): Edit[] {
  const [, ...parts] = patch.split(PATCHED_FILE);
  return parts.flatMap((file, at) => {
    const lines = (parts[at + 1] ?? "").split("\n");
    const marked = (sign: string): string =>
      lines.flatMap((each) => (each[0] === sign ? each.slice(1) : [])).join("\n");
    return at % 2 === 0 ? { file: file.trim(), added: marked("+"), removed: marked("-") } : [];
  });
}

function editsOf(input: Record<string, unknown>): Edit[] {
  const file = stringOf(input.file_path ?? input.filePath ?? input.notebook_path ?? input.path);
  if (file === "") return parsePatch(Object.values(input).flat().map(stringOf).join("\n"));
  if (input.command === "view") return [];
  const changes = Array.isArray(input.edits) ? input.edits.map(argumentsOf) : [input];
  const texts = (key: RegExp): string[] =>
    changes.flatMap((change) =>
      Object.entries(change).flatMap(([name, value]) => (key.test(name) ? stringOf(value) : [])),
    );
  const removed = texts(/^old/);
  const added = texts(/^new|^content$|^file_text$/).join("\n");
  return [{ file, added, removed: removed.length > 0 ? removed.join("\n") : null }];
}

export function quote(word: unknown): string {
  return `'${stringOf(word).replaceAll("'", "'\\''")}'`;
}
