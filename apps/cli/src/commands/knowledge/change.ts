import assert from "node:assert";
import { type DreamEvent, type EntryEdit, editKnowledge } from "@botholomew/dream";
import { scopedKnowledge } from "@botholomew/dream/internal";
import { type Entry, type MoveOptions, parseLogicalPath } from "@botholomew/knowledge";
import { decodeText } from "../../decode.ts";
import { CliError } from "../../errors.ts";
import { readWhole } from "../../input.ts";
import { withProject } from "../../project.ts";
import { printNote, printResult, printWarning, safeLine } from "../../terminal/output.ts";
import type { SpareWords } from "../command.ts";
import type { PathArgs, RemoveArgs, WriteArgs } from "./args.ts";
import { withScope } from "./scope.ts";

const HOW_TO_WRITE = "Give the text as an argument, in a file named by --file, or on standard input.";

/** Well above what an entry may hold. It stops an endless stream; the store refuses the rest. */
const MAX_INPUT_BYTES = 1024 * 1024;

export async function write(args: WriteArgs & SpareWords): Promise<void> {
  const change = parseChange(args);
  const given = [args.content, ...args._.slice(2)].filter(Boolean).join(" ");
  const text = (given || (await readText(args))).replace(/\r\n?/g, "\n").trimEnd();
  if (text === "") throw new CliError("usage", "The text to store is empty.", { hint: HOW_TO_WRITE });
  const fields = { logical_path: args.path, content: text, expires: args.expires };
  const entry = await changeEntry(args, { action: "write", ...fields, ...change, kind: args.kind });
  printResult(args, entry, (): string => `Stored ${safeLine(entry.logical_path)}, version ${entry.version}.`);
}

export async function move(args: RemoveArgs & { destination: string }): Promise<void> {
  const paths = { logical_path: args.path, to: args.destination };
  const entry = await changeEntry(args, { action: "move", ...paths, ...parseChange(args) });
  printResult(args, entry, (): string => `Moved ${safeLine(args.path)} to ${safeLine(entry.logical_path)}.`);
}

/** Prints the entry as JSON, or a list of them if several paths are given. */
export async function remove(args: RemoveArgs & { more?: string[] }): Promise<void> {
  const paths = [...new Set([args.path, ...(args.more ?? [])].map(parseLogicalPath))];
  if (paths.length > 1 && args.expectedVersion !== undefined)
    throw new CliError("usage", "--expected-version is for one path.", { hint: "Remove that entry alone." });
  const change = parseChange(args);
  const entries: Entry[] = [];
  for (const [scope, group] of await groupByScope(args, paths)) {
    const edits = group.map((logical_path): EntryEdit => ({ action: "remove", logical_path, ...change }));
    entries.push(...(await changeEntries({ ...args, scope }, edits)));
  }
  const kept = `${paths.length > 1 ? "Their" : "Its"} history is kept; \`knowledge forget\` erases that too.`;
  const result = args.more?.length ? entries : entries[0];
  printResult(args, result, (): string => `Retired ${safeLine(paths.join(", "))}. ${kept}`);
}

/** The two scopes change one after the other, so a wrong path is caught before either does. */
async function groupByScope(args: PathArgs, paths: string[]): Promise<Map<PathArgs["scope"], string[]>> {
  if (args.scope || paths.length === 1) return new Map([[args.scope, paths]]);
  return withProject(args, async (project) => {
    const groups = new Map<PathArgs["scope"], string[]>();
    for (const path of paths) {
      const entry = await scopedKnowledge(project).read(path);
      if (!entry || entry.retired) {
        const hint = "Nothing was changed. See what there is with `botholomew knowledge list`.";
        throw new CliError("not_found", `There is no current entry at ${path}.`, { hint });
      }
      groups.set(entry.scope, [...(groups.get(entry.scope) ?? []), path]);
    }
    return groups;
  });
}

async function changeEntry(args: PathArgs, edit: EntryEdit): Promise<Entry> {
  return (await changeEntries(args, [edit]))[0] ?? assert.fail("An edit leaves an entry.");
}

async function changeEntries(args: PathArgs, edits: EntryEdit[]): Promise<Entry[]> {
  const onEvent = (event: DreamEvent): void => void (event.type === "progress" && printNote(event.message));
  const { entries, files, warnings, scope } = await withScope(
    args,
    // The user's memory is opened as a project that has no user of its own.
    async (memory) => ({
      ...(await editKnowledge(memory, edits, { onEvent })),
      scope: memory.user ? "project" : "user",
    }),
    edits.find((edit) => edit.action !== "write")?.logical_path,
  );
  for (const warning of warnings) printWarning(warning);
  if (files.length > 0) printNote(`Updated ${safeLine(files.join(", "))}.`);
  return entries.map((entry) => ({ ...entry, scope }));
}

function parseChange({ note, expectedVersion }: RemoveArgs): MoveOptions {
  if (expectedVersion !== undefined && !/^\d+$/.test(expectedVersion)) {
    throw new CliError("usage", `--expected-version is ${JSON.stringify(expectedVersion)}.`, {
      hint: "Give a version's number, or 0 for an entry that must not exist yet.",
    });
  }
  return {
    change_note: note,
    expected_version: expectedVersion === undefined ? undefined : Number(expectedVersion),
  };
}

async function readText({ file }: WriteArgs): Promise<string> {
  const source = file ?? "Standard input";
  const tooLarge = new CliError("entry_too_large", `${source} is over 1 MB, and an entry may hold 256 kB.`, {
    hint: "Split it into several entries, one for each subject.",
  });
  return decodeText(await readWhole(file, HOW_TO_WRITE, MAX_INPUT_BYTES, tooLarge), source, "invalid_entry");
}
