import { statSync } from "node:fs";
import { listDreams, type Problem, type Project, type ProjectStatus, readStatus } from "@botholomew/dream";
import { readReviewables } from "@botholomew/dream/internal";
import type { HostName } from "@botholomew/hosts";
import { Cron } from "croner";
import { projectConfigPath } from "../config/file.ts";
import type { Config } from "../config/read.ts";
import { chooseEngine } from "../engine.ts";
import { type HookRun, listHookRuns } from "../hooks/activity.ts";
import { type Given, KEPT_DAYS, listGiven, sessionOf } from "../hooks/given.ts";
import { learnsAfterConversations } from "../pass/start.ts";
import { windowOptions } from "../project.ts";
import { projectIdPath } from "../project-id.ts";
import { parseCalendar } from "../schedule/calendar.ts";
import { listBrokenConnections, readConnected } from "../setup/connections.ts";
import { printWarning } from "../terminal/output.ts";

const SHOWN_RUNS = 10;

export interface Status extends Omit<ProjectStatus, "warnings"> {
  project: { id: string; name: string; dir: string; files_dir: string };
  /** All that `dream review` would ask about. */
  waiting: number;
  enabled: boolean;
  engine: string;
  model: string | null;
  schedule: string;
  next_run: string | null;
  /** Those that setup has connected. */
  agents: HostName[];
  hooks_enabled: boolean;
  hooks: HookRun[];
  helped: Helped;
  learns_after_conversations: boolean;
  /** Null unless the end of a conversation starts a dream with a model. */
  hook_dream_hours: number | null;
}

/** A project that cannot be opened has only its problem to show. */
export type Listed = Status | { project: { id: string; dir: string }; problems: Problem[] };

/** What memory did in the last `days`. A memory or a passage counts each time that it was given. */
interface Helped {
  days: number;
  conversations: number;
  at_start: number;
  with_prompts: number;
  after_failures: number;
  /** The writes of agents in a conversation that still stand. */
  remembered: number;
}

export async function describeStatus(project: Project, config: Config): Promise<Status> {
  const engine = await chooseEngine(project, config, {});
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
    next_run: schedule?.nextRun(project.now())?.toISOString() ?? null,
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
      ...listBrokenConnections(project).map((message): Problem => ({ code: "disconnected", message })),
      ...problems,
    ],
  };
}

/** The nearest thing on record to when scheduled dreams were turned on. */
function configuredAt({ filesDir }: Project): Date {
  return (statSync(projectConfigPath(filesDir), { throwIfNoEntry: false }) ?? statSync(projectIdPath(filesDir))).mtime;
}

async function countHelp(project: Project): Promise<Helped> {
  const itemsOf = ({ memories, passages = [] }: Given): object[] => [...memories, ...passages];
  const given = listGiven(project.id).filter((each) => itemsOf(each).length > 0);
  const total = (occasion: string): number =>
    given.filter((each) => each.occasion === occasion).flatMap(itemsOf).length;
  const since = new Date(project.now().getTime() - KEPT_DAYS * 86_400_000).toISOString();
  const writes = (await listDreams(project, { all: true })).filter(
    ({ kind, engine, undone_at, applied_at, stored, suggested }) =>
      kind === "write" &&
      engine !== "person" &&
      !undone_at &&
      applied_at >= since &&
      stored[0]?.action !== "retired" &&
      !suggested?.added &&
      !suggested?.repeated,
  );
  return {
    days: KEPT_DAYS,
    conversations: new Set(given.map(sessionOf)).size,
    at_start: total("start"),
    with_prompts: total("prompt"),
    after_failures: total("failure"),
    remembered: writes.length,
  };
}
