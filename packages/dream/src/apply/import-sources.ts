import { existsSync } from "node:fs";
import path from "node:path";
import { messageOf } from "@botholomew/base";
import { type ThreadActivity, ThreadError } from "@botholomew/threads";
import { MEMORY_SOURCES, type SourceName } from "@botholomew/threads/sources";
import { NO_PROGRESS } from "../core/accepted.ts";
import { isBuiltIn } from "../core/built-in.ts";
import { type DreamOptions, lookbackStart, type WindowOptions } from "../core/options.ts";
import { planOf, type StateChange } from "../core/plan.ts";
import type { MessageSet } from "../core/ranges.ts";
import { advanceCursor, CAUGHT_UP } from "../project/cursor.ts";
import type { Project } from "../project/open.ts";
import type { Operation } from "../project/operation.ts";
import { recordKind } from "../project/record-kind.ts";
import { applyPlan } from "./apply.ts";

type Counts = [threadId: string, source: string, messages: number][];

/** How long each imported thread was before an import began. It outlives a crash, so nothing that arrived is missed. */
const BEFORE_IMPORT = recordKind<Counts>("before-import");

/** Brings other agents' histories up to date, and adds what arrived to the backlog. */
export async function importSources(project: Project, run: Operation, options: DreamOptions): Promise<void> {
  const { knowledge, threads } = project;
  if (options.messages) return;
  const save = (state: StateChange): Promise<void> => applyPlan(project, planOf({ state }), run);
  // Until a dream succeeds, windows reach back to where the first attempt's began, so skips and failures lose nothing.
  if (!options.dryRun && (await CAUGHT_UP.read(knowledge)) === undefined)
    await save(CAUGHT_UP.put(lookbackStart(project.now(), options)));
  const names = new Set<SourceName>(options.sources?.names);
  for (const source of MEMORY_SOURCES) if ([...names].some((name) => source === `${name}-memory`)) names.add(source);
  // In a code repository, such a folder may have come with the clone.
  if (project.filesDir === project.dir && existsSync(path.join(project.dir, "memory"))) names.add("notes");
  if (names.size === 0 || options.scheduled?.enabled === false) return;

  const before = (await BEFORE_IMPORT.read(knowledge)) ?? countImported(await threads.activity());
  await save(BEFORE_IMPORT.put(before));
  const known = new Set(before.map(([, source]) => source));
  for (const source of names) {
    const missing = await importSource(project, source, options, run);
    // An agent may not have run here yet, and a folder named `memory` need not hold notes.
    if (!missing || !options.sources?.names.includes(source)) continue;
    if (known.has(source)) run.observer.warn(`${source} was not imported: ${missing.message}`);
    else run.observer.progress(missing.message);
  }
  const backlog = arrivals(before, countImported(await threads.activity()));
  await save({ ...(await advanceCursor(knowledge, { ...NO_PROGRESS, backlog })), ...BEFORE_IMPORT.drop() });
}

/** Warns of every failure but a history that is not there, which it returns. */
async function importSource(
  project: Project,
  source: SourceName,
  { sources }: WindowOptions,
  { observer }: Operation,
): Promise<ThreadError | null> {
  const { importThreads } = await import("@botholomew/threads/import");
  try {
    const { dir: projectDir, filesDir, threads } = project;
    const { names: _, env = {}, homeDir = projectDir, ...scope } = sources ?? { names: [] };
    const { signal } = observer;
    const report = await importThreads(threads, { ...scope, source, projectDir, filesDir, env, homeDir, signal });
    for (const { file, message } of report.problems) observer.warn(`Importing ${source}, ${file}: ${message}`);
  } catch (error) {
    observer.signal.throwIfAborted();
    if (error instanceof ThreadError && error.code === "source_missing") return error;
    observer.warn(`${source} was not imported: ${messageOf(error)}`);
  }
  return null;
}

function countImported(activity: ThreadActivity[]): Counts {
  return activity.flatMap(
    ({ thread, message_count }): Counts => (thread.source ? [[thread.id, thread.source, message_count]] : []),
  );
}

/** A source's first import is history, to be dreamt when asked for. Later arrivals and built-in memories are due, whatever their date. */
function arrivals(before: Counts, after: Counts): MessageSet {
  const known = new Set(before.map(([, source]) => source));
  const lengths = new Map(before.map(([id, , messages]) => [id, messages]));
  return after.flatMap(([id, source, messages]): MessageSet => {
    const had = lengths.get(id) ?? 0;
    return (known.has(source) || isBuiltIn(source)) && messages > had ? [[id, [[had + 1, messages]]]] : [];
  });
}
