import { importSources } from "../apply/import-sources.ts";
import { hasExpired } from "../core/changes.ts";
import type { FileOptions, WindowOptions } from "../core/options.ts";
import { type Tally, tally } from "../core/ranges.ts";
import { type AppliedDream, type Run, type RunSummary, summaryOf, wholeRun, withUsersWrites } from "../core/run.ts";
import type { DeadPath, Recurrence } from "../core/signal.ts";
import { compareText } from "../core/text.ts";
import { type GuardSummary, summarizeGuards } from "../guards/summary.ts";
import { BACKLOG } from "../project/cursor.ts";
import { readLeftForModel } from "../project/left-for-model.ts";
import type { Project } from "../project/open.ts";
import { beginOperation } from "../project/operation.ts";
import { readRuns, readWaiting } from "../project/records.ts";
import { knownIn } from "../project/scoped-knowledge.ts";
import { readSuggestions } from "../project/suggestions.ts";
import { readTarget } from "../project/targets.ts";
import { findBlocks } from "../publish/blocks.ts";
import { findDeadPaths } from "../recall/dead-paths.ts";
import { findWindow } from "../recall/recall.ts";
import { listRemaining } from "../recall/window.ts";
import { listRecurrences } from "../signals/recurrences.ts";
import { type Expectation, findProblems, type Problem, type Spend, spendOf } from "./health.ts";

export interface DiaryEntry {
  id: string;
  /** Markdown. */
  text: string;
}

/** Every dream that changed something, newest first. `all` adds reviews, and what people and agents wrote. */
export async function listDreams(project: Project, { all }: { all?: boolean } = {}): Promise<AppliedDream[]> {
  const runs = await readOwnRuns(project);
  const parts = runs.filter(({ id }) => id.includes("/"));
  return newestFirst(runs, all)
    .flatMap((run) => wholeRun(run, [run, ...parts]) ?? [])
    .sort((a, b) => compareText(b.applied_at, a.applied_at));
}

/** Every dream, newest first. `all` adds reviews, undos, and what people and agents wrote. */
export async function listRuns(project: Project, { all }: { all?: boolean } = {}): Promise<RunSummary[]> {
  return newestFirst(await readOwnRuns(project), all).map(summaryOf);
}

async function readOwnRuns(project: Project): Promise<Run[]> {
  const user = await project.user?.find();
  return withUsersWrites(await readRuns(project.knowledge), user ? await readRuns(user.knowledge) : []);
}

function newestFirst(runs: Run[], all: boolean | undefined): Run[] {
  const whole = runs.filter(({ id, kind }) => !id.includes("/") && (all || kind === "dream"));
  return whole.reverse().sort((a, b) => compareText(b.started_at, a.started_at));
}

/** Newest first. */
export async function readDiary(project: Project, options: FileOptions = {}): Promise<DiaryEntry[]> {
  const texts = await Promise.all(
    beginOperation(project, options).diaries.map((file) => readTarget(project.dir, file)),
  );
  const blocks = texts.flatMap((text) => findBlocks(text ?? "", "diary").reverse());
  return blocks.map(({ label, body }) => ({ id: label, text: body }));
}

export interface ProjectStatus {
  /** What a plain dream would review now. It includes `owed`, which earlier dreams did not reach. */
  unread: Tally;
  owed: Tally;
  /** What the local engine has read, and left unread for a model. */
  left_for_model: Tally;
  pending: { id: string; started_at: string; items: number }[];
  /** How many wait for a person. */
  suggestions: number;
  /** Current entries and the team's, not counting reflections or those that have expired. */
  entries: number;
  /** The dreams, newest first. */
  runs: RunSummary[];
  /** Every other run, newest first: reviews, undos, and what people and agents wrote. */
  other_runs: RunSummary[];
  /** "Before and since" for lessons and repeated requests, flagged ones first. */
  recurrences: Recurrence[];
  guards: GuardSummary[];
  dead_paths: DeadPath[];
  spend: Spend;
  problems: Problem[];
  warnings: string[];
}

export interface StatusOptions extends Pick<WindowOptions, "lookbackHours" | "sources"> {
  /** The engine that dreams use, since a model has more to read. The local one by default. */
  engine?: { name: string };
  expected?: Expectation;
  /** Whether the local engine runs after each conversation. Such dreams often store nothing, and that is no problem. */
  afterConversations?: boolean;
}

export async function readStatus(project: Project, options: StatusOptions = {}): Promise<ProjectStatus> {
  const { knowledge } = project;
  const operation = beginOperation(project, {});
  const { observer } = operation;
  const { lookbackHours, sources, engine = { name: "local" } } = options;
  // What has not been imported is unread too. A dream that is running has just done this.
  const release = sources?.names.length ? await knowledge.tryLock() : null;
  if (release) await importSources(project, operation, { sources, dryRun: true }).finally(release);
  const { window, activity } = await findWindow(operation, project.now(), { lookbackHours, engine });
  const runs = await listRuns(project, { all: true });
  const dreams = runs.filter(({ kind }) => kind === "dream");
  const isLocal = engine.name === "local";
  const judged = options.afterConversations && !isLocal ? dreams.filter((run) => run.engine !== "local") : dreams;
  const problems = findProblems(judged, options.expected, project.now()).filter(
    ({ code }) => !(options.afterConversations && isLocal && code === "storing_nothing"),
  );
  const now = project.now().toISOString();
  const present = new Set(activity.map(({ thread }) => thread.id));
  return {
    unread: tally(await listRemaining(window, [])),
    owed: tally(((await BACKLOG.read(knowledge)) ?? []).filter(([id]) => present.has(id))),
    left_for_model: tally(await readLeftForModel(knowledge, activity)),
    pending: (await readWaiting(knowledge, "dream")).map(({ id, started_at, items }) => ({
      id,
      started_at,
      items: items.length,
    })),
    suggestions: (await readSuggestions(project)).length,
    entries: (await knownIn(project).list()).filter((each) => each.kind !== "reflection" && !hasExpired(each, now))
      .length,
    runs: dreams,
    other_runs: runs.filter(({ kind }) => kind !== "dream"),
    recurrences: await listRecurrences(project),
    guards: await summarizeGuards(project),
    dead_paths: await findDeadPaths(project.dir),
    spend: spendOf(dreams, project.now()),
    problems,
    warnings: [...observer.warnings],
  };
}
