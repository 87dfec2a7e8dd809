import { statSync } from "node:fs";
import path from "node:path";
import { codeOf } from "@botholomew/base";
import { type Project, readStatus } from "@botholomew/dream";
import { readReviewables } from "@botholomew/dream/internal";
import { Cron } from "croner";
import { projectConfigPath } from "../../config/file.ts";
import type { Config } from "../../config/read.ts";
import { chooseEngine } from "../../engine.ts";
import { listHookRuns } from "../../hooks/activity.ts";
import { learnsAfterConversations } from "../../pass/start.ts";
import { windowOptions, withProject } from "../../project.ts";
import { listRegistrations } from "../../projects/registry.ts";
import { parseCalendar } from "../../schedule/calendar.ts";
import { listBrokenConnections, readConnected } from "../../setup/connections.ts";
import { describeAll, renderAll } from "../../status/all.ts";
import { countHelp } from "../../status/hooks.ts";
import { renderOverview, renderWelcome } from "../../status/overview.ts";
import { renderStatus, type Status } from "../../status/render.ts";
import { printResult, printWarning } from "../../terminal/output.ts";
import type { GlobalArgs } from "../command.ts";

const SHOWN_RUNS = 10;

export async function statusCommand(args: GlobalArgs & { check?: boolean }): Promise<void> {
  const status = await findStatus(args, listRegistrations().length > 0);
  const projects = status ? [status] : await describeAll(describeStatus);
  if (status) printResult(args, status, renderStatus);
  else printResult(args, { projects }, () => renderAll(projects));
  const problems = projects.flatMap((each) => each.problems);
  if (args.check && problems.some(({ code }) => ["failing", "overdue", "disconnected"].includes(code)))
    process.exitCode = 1;
}

/** `botholomew` alone. */
export async function overviewCommand(args: GlobalArgs): Promise<void> {
  const status = await findStatus(args, true);
  if (status) return printResult(args, status, renderOverview);
  const projects = [...new Set(listRegistrations().map(({ id }) => id))];
  printResult(args, { projects }, () => renderWelcome(projects.length));
}

function findStatus(args: GlobalArgs, mayBeOutside: boolean): Promise<Status | null> {
  return withProject(args, describeStatus).catch((error: unknown): null => {
    if (codeOf(error) === "no_project" && args.dir === undefined && mayBeOutside) return null;
    throw error;
  });
}

async function describeStatus(project: Project, config: Config): Promise<Status> {
  const engine = await chooseEngine(project, config, {});
  const now = project.now();
  const schedule = config.dream_enabled
    ? new Cron(parseCalendar("dream_schedule", config.dream_schedule).expression)
    : null;
  const learns = learnsAfterConversations(project.id, config);
  const { warnings, runs, problems, ...state } = await readStatus(project, {
    ...windowOptions(project, config),
    // Counting what is unread imports it, which a disconnected project must not.
    ...(!config.hook_enabled && { sources: undefined }),
    engine,
    expected: schedule ? { schedule, from: configuredAt(project) } : undefined,
    afterConversations: learns,
  });
  for (const warning of warnings) printWarning(warning);
  return {
    project: { id: project.id, name: project.name, dir: project.dir, files_dir: project.filesDir },
    enabled: config.dream_enabled,
    engine: engine.name,
    model: engine.model ?? null,
    schedule: config.dream_schedule,
    next_run: schedule?.nextRun(now)?.toISOString() ?? null,
    ...state,
    waiting: (await readReviewables(project, false)).length,
    agents: config.hook_enabled ? (readConnected(project.id) ?? []) : [],
    hooks_enabled: config.hook_enabled,
    hooks: listHookRuns(project.id),
    helped: await countHelp(project),
    learns_after_conversations: learns,
    hook_dream_hours: config.hook_enabled ? (config.hook_dream_hours ?? null) : null,
    other_runs: state.other_runs.slice(0, SHOWN_RUNS),
    runs: runs.slice(0, SHOWN_RUNS),
    problems: [
      ...listBrokenConnections(project).map((message) => ({ code: "disconnected" as const, message })),
      ...problems,
    ],
  };
}

/** The nearest thing on record to when scheduled dreams were turned on. */
function configuredAt({ filesDir: dir }: Project): Date {
  return (
    statSync(projectConfigPath(dir), { throwIfNoEntry: false }) ?? statSync(path.join(dir, "dreams", "project.json"))
  ).mtime;
}
