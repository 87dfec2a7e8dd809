import { sum } from "@botholomew/base";
import { parseLogicalPath } from "@botholomew/knowledge";
import { applyPlan } from "../apply/apply.ts";
import { withLock } from "../apply/with-lock.ts";
import { isBuiltIn } from "../core/built-in.ts";
import { isCurrent } from "../core/changes.ts";
import { DreamError } from "../core/errors.ts";
import { nameOf } from "../core/file-change.ts";
import type { ChangeOptions } from "../core/options.ts";
import type { Plan } from "../core/plan.ts";
import { markOf } from "../core/refusal.ts";
import type { Scope } from "../core/scope.ts";
import { wording } from "../core/text.ts";
import type { Project } from "../project/open.ts";
import { keptFiles, type Operation } from "../project/operation.ts";
import { readRefusals } from "../project/records.ts";
import { scopeOf } from "../project/scoped-knowledge.ts";
import { FILES } from "../project/staged-files.ts";
import { planRendering } from "../publish/render-files.ts";
import { findEchoes } from "./echoes.ts";
import { planForget } from "./plan.ts";
import { refusalFor } from "./state.ts";
import { findTraces, type Traces } from "./traces.ts";

export interface ForgetReport {
  /** The path, and those that the fact was moved from. */
  logical_paths: string[];
  versions: number;
  files: string[];
  /** The threads in which it was said, which are left as they are. */
  source_threads: string[];
  warnings: string[];
}

/**
 * Erases a fact for good, from everywhere that a dream put it: in the scope that its path means, and in the other if it
 * was moved from there. The threads in which it was said are left.
 */
export async function forget(
  project: Project,
  logicalPath: string,
  options: ChangeOptions & { scope?: Scope } = {},
): Promise<ForgetReport> {
  const user = await project.user?.find();
  if (!user && options.scope === "user")
    throw new DreamError("unknown_entry", "The user's memory is empty.", { hint: "Leave the scope out." });
  if (!user) return forgetIn(project, logicalPath, options);
  const scope = options.scope ?? (await scopeOf(project, logicalPath));
  const [home, other] = scope === "user" ? [user, project] : [project, user];
  const reports: ForgetReport[] = [];
  // What a move left behind goes first, so that if this is cut short, doing it again finds the rest.
  for (const memory of (await wasMoved(logicalPath, other, home)) ? [other, home] : [home]) {
    if (memory === user) await forgetUsersFact(project, logicalPath, options);
    const { signal, onEvent } = options;
    reports.unshift(await forgetIn(memory, logicalPath, memory === user ? { signal, onEvent } : options));
  }
  const all = (key: Exclude<keyof ForgetReport, "versions">): string[] => [
    ...new Set(reports.flatMap((each) => each[key])),
  ];
  return {
    logical_paths: all("logical_paths"),
    versions: sum(reports.map(({ versions }) => versions)),
    files: all("files"),
    source_threads: all("source_threads"),
    warnings: all("warnings"),
  };
}

/**
 * A fact in the user's memory was said in some project, which has counted its words and would still recall them. If that
 * is this project, it forgets them. Call it before the entry is erased, since the entry says which messages they are.
 */
export async function forgetUsersFact(
  project: Project,
  logicalPath: string,
  options: ChangeOptions = {},
): Promise<void> {
  const user = await project.user?.find();
  const found = user && (await findTraces(user, parseLogicalPath(logicalPath)));
  const threadIds = found?.citations.map((each) => each.thread_id) ?? [];
  if (!found || (await listHeldThreads(project, threadIds)).length === 0) return;
  // The project's own entries are not the user's, even at that path, and one that says the same keeps its words.
  if ((await project.knowledge.list()).some(({ content }) => found.contents.includes(content))) return;
  const isAbout: Traces["isAbout"] = (change) => change.logical_path === null && found.cites(change);
  const isLine = (line: string): boolean => found.isLine(line) && !found.paths.some((path) => line.includes(path));
  await withLock(project, options, (operation) =>
    erase(project, operation, { ...found, paths: [], lines: [], isAbout, isLine }),
  );
}

/** Those of `ids` that are threads of this project, and have not been deleted. */
export async function listHeldThreads({ threads }: Project, ids: string[]): Promise<string[]> {
  return (await Promise.all(ids.map((id) => threads.resolve(id).catch((): string[] => [])))).flat();
}

function forgetIn(project: Project, logicalPath: string, options: ChangeOptions): Promise<ForgetReport> {
  return withLock(project, options, async (locked) => {
    const operation = await withFormerFiles(locked);
    const path = parseLogicalPath(logicalPath);
    const traces = await findTraces(project, path);
    if (traces) return erase(project, operation, traces);
    const forgotten = (await readRefusals(project.knowledge)).findLast(
      ({ why, marks }) => why === "forgotten" && marks.includes(markOf(path)),
    );
    const hint = "`botholomew knowledge list --include-retired` shows them all.";
    if (!forgotten) throw new DreamError("unknown_entry", `There is no entry at ${path}.`, { hint });
    // To forget again is no error: the first call may have been killed, and this checkout's files may be behind.
    const plan = await planRendering(operation);
    await applyPlan(project, { ...plan, erase: [path] }, operation);
    return reportOf(operation, plan, { paths: [path], versions: [], citations: forgotten.sources });
  });
}

async function erase(project: Project, operation: Operation, traces: Traces): Promise<ForgetReport> {
  const refusal = refusalFor(traces, await findEchoes(project, traces.contents), project.now().toISOString());
  const plan = await planForget(operation, traces, refusal);
  await applyPlan(project, plan, operation);
  for (const source of traces.citations.map((each) => ("source" in each ? String(each.source) : "")))
    if (source === "notes" || isBuiltIn(source))
      operation.observer.warn(`It came from an agent's own notes (${source}), which Botholomew never changes.`);
  return reportOf(operation, plan, { ...traces, citations: refusal.sources });
}

/** Lets an operation reach every file that the project ever published to. */
export async function withFormerFiles(operation: Operation): Promise<Operation> {
  const known = [...(await FILES.list(operation.project.knowledge)).keys()];
  return { ...operation, formerFiles: known.filter((file) => !keptFiles(operation).includes(file)) };
}

function reportOf(
  { observer }: Operation,
  plan: Plan,
  { paths, versions, citations }: Pick<Traces, "paths" | "versions" | "citations">,
): ForgetReport {
  return {
    logical_paths: paths,
    versions: versions.length,
    files: plan.files.map(nameOf),
    source_threads: [...new Set(citations.map((item) => item.thread_id))],
    warnings: [...observer.warnings],
  };
}

async function wasMoved(logicalPath: string, from: Project, to: Project): Promise<boolean> {
  const left = await from.knowledge.read(logicalPath);
  if (!left || isCurrent(left)) return false;
  return (await to.knowledge.versions(logicalPath)).some(({ content }) => wording(content) === wording(left.content));
}
