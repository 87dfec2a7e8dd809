import { posix } from "node:path";
import { parseShell, type ShellCommand } from "@botholomew/base/shell";
import { type Edit, locate, parsePatch } from "./call.ts";
import { partsOf } from "./command.ts";
import { listFolders, workingFolder } from "./folders.ts";

/** One command of a line, with the files that it is seen to write. What a script or a build writes is not seen. */
export interface Step {
  command: ShellCommand;
  edits: Edit[];
  /** Where it runs. */
  folder: string;
}

const SUBSTITUTION = /\bs([/|#,@~:!])((?:\\.|(?!\1)[^\\])*)\1((?:\\.|(?!\1)[^\\])*)\1/gs;
const INSERTION = /^(?:[\d$,]+|\/(?:\\.|[^\\/])*\/)? *[aic](?:\\\n?| *)(.*)/s;

export function stepsOf(line: string, cwd: string = ""): Step[] {
  const commands = parseShell(line);
  const folders = listFolders(line.replaceAll("\r\n", "\n"), commands, cwd);
  let printed = "";
  return commands.map((command, at) => {
    const folder = folders[at] ?? cwd;
    const text = textOf(command, command.piped ? printed : "");
    if (!command.substituted) printed = text;
    const edits = editsBy(command, text)
      .filter(({ file }) => file !== "" && !file.startsWith("/dev/"))
      .map((edit) => ({ ...edit, file: locate(folder, edit.file) }));
    return { command, edits, folder: workingFolder(command, folder) };
  });
}

/** What a command prints, as far as the line shows. */
function textOf({ program, words, input }: ShellCommand, piped: string): string {
  if (program === "echo" || program === "printf") return words.slice(1).join(" ");
  return /^(?:cat|tee|envsubst)$/.test(program) ? input + piped : "";
}

function editsBy({ text, program, words, outputs, input }: ShellCommand, added: string): Edit[] {
  if (program === "apply_patch") return parsePatch([...words, input].join("\n"));
  const { words: all, flags } = partsOf(words, []);
  const operands = all.slice(1).filter(Boolean);
  // An output that is not in the command's own text is that of a group around it, which may append too.
  const replaces = (file: string): boolean =>
    text.includes(posix.basename(file)) &&
    !text.includes(">>") &&
    !(program === "tee" && flags.some((flag) => /^--?a/.test(flag)));
  const write = (file: string): Edit => ({ file, added, removed: replaces(file) ? null : "" });
  const edits = [...outputs, ...(program === "tee" ? operands : [])].map(write);
  if (program === "cp" || program === "mv") {
    const target = operands.pop() ?? "";
    const isFolder = operands.length > 1 || /(?:^|\/)\.*$/.test(target);
    edits.push(...operands.map((file) => write(isFolder ? posix.join(target, posix.basename(file)) : target)));
  }
  if (/^(?:g?sed|perl)$/.test(program) && flags.some((flag) => /^-(?:[\dEalnprsuwz]*i|-in-place)/.test(flag))) {
    const named = words.filter((_, at) => /^-(?:\w*e|-expression)$/.test(words[at - 1] ?? ""));
    const scripts = named.length > 0 ? named : operands.slice(0, 1);
    edits.push(...operands.flatMap((file) => (scripts.includes(file) ? [] : { file, ...changeBy(scripts) })));
  }
  return edits;
}

/** What the scripts of `sed` or `perl` put in and take out. */
function changeBy(scripts: string[]): Omit<Edit, "file"> {
  const changes = scripts.flatMap((script) => {
    const inserted = INSERTION.exec(script)?.[1];
    return inserted === undefined
      ? [...script.matchAll(SUBSTITUTION)].map((match) => match.slice(2))
      : [["", inserted]];
  });
  const side = (at: number): string => changes.map((change) => change[at]?.replace(/\\(?=\W)/g, "")).join("\n");
  return { removed: side(0), added: side(1) };
}
