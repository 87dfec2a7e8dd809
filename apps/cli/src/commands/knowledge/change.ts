import { type EntryEdit, editKnowledge, moveToScope, type Scope, type ScopedEntry } from "@botholomew/dream";
import { parseLogicalPath } from "@botholomew/knowledge";
import { CliError } from "../../errors.ts";
import { readText } from "../../input.ts";
import { withProject } from "../../project.ts";
import { noteProgress } from "../../report/progress.ts";
import { printAsides, printResult, safeLine } from "../../terminal/output.ts";
import type { SpareWords } from "../command.ts";
import type { ChangeArgs, PathArgs, WriteArgs } from "./args.ts";
import { knowledgeIn, ownerOf, withScope } from "./scope.ts";

const HOW_TO_WRITE = "Give up to 256 kB of text as an argument, in a file named by --file, or on standard input.";

export async function write(args: WriteArgs & SpareWords): Promise<void> {
  const { path, kind, expires, file } = args;
  const given = [args.content, ...args._.slice(2)].filter(Boolean).join(" ");
  const content = (given || (await readText(file, "entry", 1, HOW_TO_WRITE))).replace(/\r\n?/g, "\n").trimEnd();
  if (content === "") throw new CliError("usage", "The text to store is empty.", { hint: HOW_TO_WRITE });
  const { entries, undo } = await applyEdits(args, [{ action: "write", logical_path: path, content, kind, expires }]);
  printResult(args, entries[0], `Stored ${safeLine(path)}, version ${entries[0]?.version}.${undo}`);
}

export async function move(args: ChangeArgs & { destination?: string; to?: Scope }): Promise<void> {
  const { path, destination, to } = args;
  if (to) return moveScope(args, to);
  if (destination === undefined)
    throw new CliError("usage", "An argument is missing.", { hint: "Give a destination, or --to user." });
  const { entries, undo } = await applyEdits(args, [{ action: "move", logical_path: path, to: destination }]);
  printResult(args, entries[0], `Moved ${safeLine(path)} to ${safeLine(destination)}.${undo}`);
}

/** Prints the entry as JSON, or a list of them if several paths are given. */
export async function remove(args: ChangeArgs & { more?: string[] }): Promise<void> {
  const paths = [...new Set([args.path, ...(args.more ?? [])].map(parseLogicalPath))];
  if (paths.length > 1 && args.expectedVersion !== undefined)
    throw new CliError("usage", "--expected-version is for one path.", { hint: "Remove that entry alone." });
  const edits = paths.map((logical_path): EntryEdit => ({ action: "remove", logical_path }));
  const { entries, undo } = await applyEdits(args, edits);
  const kept = `${paths.length > 1 ? "Their" : "Its"} history is kept; \`knowledge forget\` erases that too.`;
  printResult(args, args.more?.length ? entries : entries[0], `Retired ${safeLine(paths.join(", "))}. ${kept}${undo}`);
}

function applyEdits(args: ChangeArgs, given: EntryEdit[]): Promise<{ entries: ScopedEntry[]; undo: string }> {
  return withScope(args, async (memory) => {
    const edits: EntryEdit[] = [];
    for (const edit of given) {
      const owner = args.scope || edit.action === "write" ? memory : await ownerOf(memory, edit.logical_path);
      const scope = owner === memory ? undefined : "user";
      edits.push({ ...edit, scope, change_note: args.note, expected_version: args.expectedVersion });
    }
    const report = await editKnowledge(memory, edits, { onEvent: noteProgress });
    printAsides(report);
    const entries = report.entries.map(
      (entry, at): ScopedEntry => ({ ...entry, scope: edits[at]?.scope ?? (memory.user ? "project" : "user") }),
    );
    return { entries, undo: `\nTo take it back: botholomew dream undo ${report.id}` };
  });
}

function moveScope(args: PathArgs, to: Scope): Promise<void> {
  return withProject(args, async (project) => {
    const report = await moveToScope(project, [args.path], to);
    printAsides(report);
    const where = to === "user" ? "all of your projects" : "this project alone";
    const done = `${safeLine(args.path)} is now for ${where}. \`botholomew dream undo\` takes that back.`;
    printResult(args, { ...(await knowledgeIn(project, to).read(args.path)), undo_id: report.id }, done);
  });
}
