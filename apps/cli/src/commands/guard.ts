import { messageOf } from "@botholomew/base";
import { editKnowledge, type GuardSummary, type Project } from "@botholomew/dream";
import { summarizeGuards, withRecords } from "@botholomew/dream/internal";
import { type Guard, parseGuard, parseLogicalPath } from "@botholomew/knowledge";
import { CliError } from "../errors.ts";
import { describeTime } from "../report/wording.ts";
import { describeRecord, renderGuard } from "../status/guards.ts";
import { printResult, printWarning, safeLine, style } from "../terminal/output.ts";
import type { GlobalArgs } from "./command.ts";
import { ownerOf, withProjectOrUser } from "./knowledge/scope.ts";

const NONE = "No rule has a guard. `botholomew guard set PATH JSON` gives one, and a model's dream proposes them.";

export async function listCommand(args: GlobalArgs): Promise<void> {
  const guards = await withProjectOrUser(args, (project) => readGuards(project));
  printResult(args, guards, guards.map(renderGuard).join("\n\n") || NONE);
}

/** With no guard, it removes the one that is there. */
export async function setCommand(args: GlobalArgs & { path: string; guard?: string }): Promise<void> {
  const guard = args.guard === undefined ? null : parseGuardText(args.guard);
  const edit = { action: "guard", logical_path: args.path, guard } as const;
  await withProjectOrUser(args, async (project) => {
    const { id, entries, warnings } = await editKnowledge(await ownerOf(project, args.path), [edit]);
    for (const warning of warnings) printWarning(warning);
    const [summary] = guard ? await readGuards(project, args.path) : [];
    const done = summary ? renderGuard(summary) : `${safeLine(args.path)} has no guard now.`;
    printResult(
      args,
      { ...(summary ?? entries[0]), undo_id: id },
      `${done}\nTo take it back: botholomew dream undo ${id}`,
    );
  });
}

export async function testCommand(args: GlobalArgs & { path?: string }): Promise<void> {
  const guards = await withProjectOrUser(args, (project) => readGuards(project, args.path));
  if (args.path !== undefined && guards.length === 0)
    throw new CliError("not_found", `There is no guard at ${args.path}.`, { hint: "See `botholomew guard list`." });
  const calls = guards.flatMap(({ logical_path, record }) => record.held.map((call) => ({ logical_path, ...call })));
  printResult(args, calls, guards.map(renderCalls).join("\n\n") || NONE);
}

export function parseGuardText(text: string): Guard {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (cause) {
    const hint = `Put it in single quotes, as in '{"action": "block", "command": "git stash"}'.`;
    throw new CliError("invalid_guard", `The guard is not JSON: ${messageOf(cause)}.`, { hint, cause });
  }
  return parseGuard(value);
}

/** All guards, or the one at `path`, with their records. */
export async function readGuards(project: Project, path?: string): Promise<Required<GuardSummary>[]> {
  const isWanted = ({ logical_path }: GuardSummary): boolean =>
    path === undefined || logical_path === parseLogicalPath(path);
  const guards = await withRecords(project, (await summarizeGuards(project)).filter(isWanted));
  // Outside a project, the user's memory stands in for one.
  return project.user ? guards : guards.map((each) => ({ ...each, scope: "user" }));
}

function renderCalls({ logical_path, record }: Required<GuardSummary>): string {
  const lines = record.held.map(({ created_at, thread_id, sequence, call, asked_for }) => {
    const place = style("dim", `${safeLine(thread_id)} #${sequence}`);
    return `  ${describeTime(created_at)}  ${place}  ${safeLine(call, 70)}${asked_for ? style("yellow", " (asked for)") : ""}`;
  });
  return [`${style("cyan", safeLine(logical_path))}  ${describeRecord(record)}`, ...lines].join("\n");
}
