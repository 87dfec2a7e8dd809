import type { FileOptions, WindowOptions } from "../core/options.ts";
import { type Tally, tally } from "../core/ranges.ts";
import type { AppliedDream, Effects, RunSummary } from "../core/run.ts";
import type { DeadPath, Recurrence } from "../core/signal.ts";
import type { Project } from "../project/open.ts";
import { beginOperation } from "../project/operation.ts";
import { BACKLOG, countFacts, PENDING, RUNS, readHistory } from "../project/records.ts";
import { readWaiting } from "../project/suggestions.ts";
import { readTarget } from "../project/targets.ts";
import { findBlocks } from "../publish/blocks.ts";
import { findDeadPaths } from "../recall/dead-paths.ts";
import { findWindow } from "../recall/recall.ts";
import { listRemaining } from "../recall/window.ts";
import { listRecurrences } from "../signals/recurrences.ts";
import { reflectionPath } from "./reflection.ts";

export interface DiaryEntry {
  id: string;
  /** Markdown. */
  text: string;
}

/** Every dream that changed something, newest first. */
export async function listDreams({ knowledge }: Project): Promise<AppliedDream[]> {
  const dreams: AppliedDream[] = [];
  for (const { effects, direct, ...dream } of await readHistory(knowledge))
    if (!direct) dreams.push({ ...dream, ...(dream.undone_at ? {} : await undonePart(knowledge, dream, effects)) });
  return dreams;
}

/** An undo leaves in `effects` only what it could not put back. That may be everything but the reflection. */
async function undonePart(
  knowledge: Project["knowledge"],
  { id, started_at, stored }: AppliedDream,
  { entries }: Effects,
): Promise<Pick<AppliedDream, "undone_paths">> {
  const left = new Set(entries.map((entry) => entry.logical_path));
  const paths = [...new Set(stored.map((change) => change.logical_path))].filter((path) => !left.has(path));
  const reflection = reflectionPath(started_at);
  const versions = left.has(reflection) ? [] : await knowledge.versions(reflection);
  return paths.length > 0 || versions.some(({ change_note }) => change_note?.includes(id))
    ? { undone_paths: paths }
    : {};
}

/** Newest first. */
export async function listRuns({ knowledge }: Project): Promise<RunSummary[]> {
  return [...(await RUNS.list(knowledge)).values()].reverse();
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
  /** What a plain dream would review now. It includes what is owed. */
  unread: Tally;
  owed: Tally;
  pending: { id: string; started_at: string; items: number }[];
  /** How many wait for a person. */
  suggestions?: number;
  /** Current entries, not counting reflections. */
  entries: number;
  /** Newest first. */
  runs: RunSummary[];
  /** "Before and since" for lessons and repeated requests, flagged ones first. */
  recurrences?: Recurrence[];
  dead_paths?: DeadPath[];
  warnings: string[];
}

export async function readStatus(
  project: Project,
  options: Pick<WindowOptions, "lookbackHours"> = {},
): Promise<ProjectStatus> {
  const { knowledge } = project;
  const operation = beginOperation(project, {});
  const { observer } = operation;
  const { window, activity } = await findWindow(operation, project.now(), { lookbackHours: options.lookbackHours });
  const present = new Set(activity.map(({ thread }) => thread.id));
  return {
    unread: tally(await listRemaining(window, [])),
    owed: tally(((await BACKLOG.read(knowledge)) ?? []).filter(([id]) => present.has(id))),
    pending: [...(await PENDING.list(knowledge)).values()].map(({ id, started_at, items }) => ({
      id,
      started_at,
      items: items.length,
    })),
    suggestions: (await readWaiting(project)).length,
    entries: await countFacts(knowledge),
    runs: await listRuns(project),
    recurrences: await listRecurrences(project),
    dead_paths: await findDeadPaths(project.dir),
    warnings: [...observer.warnings],
  };
}
