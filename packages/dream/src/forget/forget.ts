import { parseLogicalPath } from "@botholomew/knowledge";
import { applyPlan } from "../apply/apply.ts";
import { planEdits } from "../apply/plan-edits.ts";
import { withLock } from "../apply/with-lock.ts";
import { DreamError } from "../core/errors.ts";
import { nameOf } from "../core/file-change.ts";
import type { ChangeOptions } from "../core/options.ts";
import type { Plan } from "../core/plan.ts";
import { markOf } from "../core/refusal.ts";
import type { Project } from "../project/open.ts";
import type { Operation } from "../project/operation.ts";
import { REFUSALS } from "../project/records.ts";
import { planForget } from "./plan.ts";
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

/** Erases a fact for good, from everywhere that a dream put it. The threads in which it was said are left. */
export function forget(project: Project, logicalPath: string, options: ChangeOptions = {}): Promise<ForgetReport> {
  return withLock(project, options, async (operation) => {
    const path = parseLogicalPath(logicalPath);
    const traces = await findTraces(project, path);
    const forgotten = ((await REFUSALS.read(project.knowledge)) ?? []).findLast(
      ({ why, marks }) => why === "forgotten" && marks.includes(markOf(path)),
    );
    // To forget again is no error: the first call may have been killed, and this checkout's files may be behind.
    if (!traces && forgotten) {
      const plan = await planEdits(operation, []);
      await applyPlan(project, { ...plan, erase: [path] }, operation);
      return reportOf(operation, plan, { paths: [path], versions: [], citations: forgotten.sources });
    }
    if (!traces) {
      throw new DreamError("unknown_entry", `There is no entry at ${path}.`, {
        hint: "`botholomew knowledge list --include-retired` shows them all.",
      });
    }
    const plan = await planForget(operation, traces);
    await applyPlan(project, plan, operation);
    return reportOf(operation, plan, traces);
  });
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
