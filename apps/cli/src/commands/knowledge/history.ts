import { scopedKnowledge, teamFileOf } from "@botholomew/dream/internal";
import type { Entry } from "@botholomew/knowledge";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { CliError } from "../../errors.ts";
import { printResult, renderDiff, safeLine, style } from "../../terminal/output.ts";
import { renderTime } from "../thread/labels.ts";
import type { PathArgs } from "./args.ts";
import { withScopeOrUser } from "./scope.ts";

export async function versions(args: PathArgs): Promise<void> {
  const history = await readHistory(args);
  printResult(args, history, (): string => history.map(renderVersion).join("\n"));
}

export async function diff(args: PathArgs & { from?: string; to?: string }): Promise<void> {
  const history = await readHistory(args);
  const after = pickVersion(history, args.to);
  const before = args.from === undefined ? history[after.version - 2] : pickVersion(history, args.from);
  const [from, to] = [before?.version ?? 0, after.version];
  const [oldText, newText] = [textOf(before), textOf(after)];
  const patch =
    oldText === newText
      ? ""
      : createTwoFilesPatch(`version ${from}`, `version ${to}`, oldText, newText, undefined, undefined, {
          headerOptions: FILE_HEADERS_ONLY,
        });
  printResult(args, { project: after.project, logical_path: after.logical_path, from, to, diff: patch }, (): string =>
    patch ? renderDiff(patch) : `Versions ${from} and ${to} have the same text.`,
  );
}

/** Every version of the entry, oldest first. Throws if there is none. */
export function readHistory(args: PathArgs): Promise<Entry[]> {
  return withScopeOrUser(
    args,
    async (memory): Promise<Entry[]> => {
      const knowledge = scopedKnowledge(memory, "project");
      const history = await knowledge.versions(args.path);
      if (history.length > 0) return history;
      const [near] = await knowledge.list({ prefix: args.path, limit: 1 });
      throw new CliError("not_found", `There is no entry at ${args.path}.`, {
        hint: near ? `Did you mean ${near.logical_path}?` : "See what there is with `botholomew knowledge list`.",
      });
    },
    args.path,
  );
}

/** The version with that number, or the latest. */
export function pickVersion(history: Entry[], number: string | undefined): Entry {
  const entry = history[number === undefined ? history.length - 1 : Number(number) - 1];
  if (entry) return entry;
  throw new CliError("not_found", `There is no version ${number}.`, {
    hint: `Give a number from 1 to ${history.length}.`,
  });
}

/** Who made a version, when and why. */
export function renderChange(entry: Entry): string {
  const { version, created_at, author, retired, restores, change_note, team, logical_path } = entry;
  if (team) return `the team's, from ${safeLine(teamFileOf(logical_path))}, dated ${created_at.slice(0, 10)}`;
  const verb = retired ? "retired" : "written";
  const restored = restores ? `, restoring version ${restores}` : "";
  const note = change_note ? `: ${safeLine(change_note)}` : "";
  return `version ${version}, ${verb} by ${author === "agent" ? "an" : "a"} ${author} at ${renderTime(created_at)}${restored}${note}`;
}

function renderVersion(entry: Entry): string {
  return style("dim", renderChange(entry)) + (entry.retired ? "" : `\n  ${safeLine(entry.content, 160)}`);
}

function textOf(entry: Entry | undefined): string {
  return !entry || entry.retired ? "" : entry.content.replace(/\n?$/, "\n");
}
