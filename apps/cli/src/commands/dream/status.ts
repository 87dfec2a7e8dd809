import { statSync } from "node:fs";
import path from "node:path";
import { type Project, readStatus } from "@botholomew/dream";
import { Cron } from "croner";
import { projectConfigPath } from "../../config/file.ts";
import type { Config } from "../../config/read.ts";
import { chooseEngine } from "../../engine.ts";
import { listHookRuns } from "../../hooks/activity.ts";
import { withProject } from "../../project.ts";
import { parseCalendar } from "../../schedule/calendar.ts";
import { renderStatus, type Status } from "../../status/render.ts";
import { printResult, printWarning } from "../../terminal/output.ts";
import type { GlobalArgs } from "../command.ts";

const SHOWN_RUNS = 10;

export async function statusCommand(args: GlobalArgs & { check?: boolean }): Promise<void> {
  const status = await withProject(args, describeStatus);
  printResult(args, status, renderStatus);
  if (args.check && status.problems.some(({ code }) => code === "failing" || code === "overdue")) process.exitCode = 1;
}

async function describeStatus(project: Project, config: Config): Promise<Status> {
  const now = project.now();
  const schedule = config.dream_enabled
    ? new Cron(parseCalendar("dream_schedule", config.dream_schedule).expression)
    : null;
  const { warnings, ...state } = await readStatus(project, {
    lookbackHours: config.dream_lookback_hours,
    expected: schedule ? { schedule, from: configuredAt(project) } : undefined,
  });
  for (const warning of warnings) printWarning(warning);
  const engine = await chooseEngine(project, config, {});
  return {
    project: { id: project.id, name: project.name },
    enabled: config.dream_enabled,
    engine: engine.name,
    model: engine.model ?? null,
    schedule: config.dream_schedule,
    next_run: schedule?.nextRun(now)?.toISOString() ?? null,
    ...state,
    hooks: listHookRuns(project.id),
    hook_dream_hours: config.hook_enabled ? (config.hook_dream_hours ?? null) : null,
    other_runs: state.other_runs.slice(0, SHOWN_RUNS),
    runs: state.runs.slice(0, SHOWN_RUNS),
  };
}

/** The nearest thing on record to when scheduled dreams were turned on. */
function configuredAt({ dir }: Project): Date {
  return (
    statSync(projectConfigPath(dir), { throwIfNoEntry: false }) ?? statSync(path.join(dir, "dreams", "project.json"))
  ).mtime;
}
