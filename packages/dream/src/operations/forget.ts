import { parseLogicalPath } from "@botholomew/knowledge";
import { applyPlan } from "../apply/apply.ts";
import { DreamError } from "../domain/errors.ts";
import { nameOf } from "../domain/file-change.ts";
import type { ChangeOptions } from "../domain/options.ts";
import { planForget } from "../plan/forget.ts";
import { findTraces } from "../plan/forget-traces.ts";
import type { Project } from "../project/open.ts";
import { withLock } from "./with-lock.ts";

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
    if (!traces) {
      throw new DreamError("unknown_entry", `There is no entry at ${path}.`, {
        hint: "`botholomew knowledge list --include-retired` shows them all.",
      });
    }
    const plan = await planForget(operation, traces);
    await applyPlan(project, plan, operation);
    return {
      logical_paths: traces.paths,
      versions: traces.versions.length,
      files: plan.files.map(nameOf),
      source_threads: [...new Set(traces.citations.map((item) => item.thread_id))],
      warnings: [...operation.observer.warnings],
    };
  });
}
