import { parseLogicalPath } from "@botholomew/knowledge";
import { applyPlan } from "../apply/apply.ts";
import { withLock } from "../apply/with-lock.ts";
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
  if (!user && options.scope !== "user") return forgetIn(project, logicalPath, options);
  const scope = options.scope ?? (await scopeOf(project, logicalPath));
  const inUser = async (): Promise<ForgetReport> => {
    if (user) await forgetUsersFact(project, logicalPath, options);
    if (user) return forgetIn(user, logicalPath, { signal: options.signal, onEvent: options.onEvent });
    throw new DreamError("unknown_entry", "The user's memory is empty.", { hint: "Leave the scope out." });
  };
  const inProject = (): Promise<ForgetReport> => forgetIn(project, logicalPath, options);
  const [home, other] = scope === "user" ? [user, project] : [project, user];
  const [first, last] = scope === "user" ? [inProject, inUser] : [inUser, inProject];
  // What a move left behind goes first, so that if this is cut short, doing it again finds the rest.
  const left = home && other && (await wasMoved(logicalPath, other, home)) ? await first() : null;
  const report = await last();
  if (!left) return report;
  return {
    ...report,
    logical_paths: union(report.logical_paths, left.logical_paths),
    versions: report.versions + left.versions,
    files: union(report.files, left.files),
    source_threads: union(report.source_threads, left.source_threads),
    warnings: union(report.warnings, left.warnings),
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
  const traces = { ...found, paths: [], lines: [], isAbout, isLine };
  await withLock(project, options, async (operation) => {
    const refusal = refusalFor(traces, await findEchoes(project, traces.contents), project.now().toISOString());
    await applyPlan(project, await planForget(operation, traces, refusal), operation);
  });
}

/** Those of `ids` that are threads of this project, and have not been deleted. */
export async function listHeldThreads({ threads }: Project, ids: string[]): Promise<string[]> {
  return (await Promise.all(ids.map((id) => threads.resolve(id).catch((): string[] => [])))).flat();
}

function forgetIn(project: Project, logicalPath: string, options: ChangeOptions = {}): Promise<ForgetReport> {
  return withLock(project, options, async (locked) => {
    const operation = await withFormerFiles(locked);
    const path = parseLogicalPath(logicalPath);
    const traces = await findTraces(project, path);
    const forgotten = (await readRefusals(project.knowledge)).findLast(
      ({ why, marks }) => why === "forgotten" && marks.includes(markOf(path)),
    );
    // To forget again is no error: the first call may have been killed, and this checkout's files may be behind.
    if (!traces && forgotten) {
      const plan = await planRendering(operation);
      await applyPlan(project, { ...plan, erase: [path] }, operation);
      return reportOf(operation, plan, { paths: [path], versions: [], citations: forgotten.sources });
    }
    if (!traces) {
      throw new DreamError("unknown_entry", `There is no entry at ${path}.`, {
        hint: "`botholomew knowledge list --include-retired` shows them all.",
      });
    }
    const refusal = refusalFor(traces, await findEchoes(project, traces.contents), project.now().toISOString());
    const plan = await planForget(operation, traces, refusal);
    await applyPlan(project, plan, operation);
    return reportOf(operation, plan, { ...traces, citations: refusal.sources });
  });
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

function union(first: string[], second: string[]): string[] {
  return [...new Set([...first, ...second])];
}
