import type { Entry } from "@botholomew/knowledge";
import { applyPlan } from "../apply/apply.ts";
import { type EntryEdit, planEdits } from "../apply/plan-edits.ts";
import { withLock } from "../apply/with-lock.ts";
import { nameOf } from "../core/file-change.ts";
import type { ChangeOptions } from "../core/options.ts";
import type { Project } from "../project/open.ts";

export interface EditReport {
  /** For each edit, the entry as it left it. */
  entries: Entry[];
  /** The prompts and published files that changed with them. */
  files: string[];
  warnings: string[];
}

/** Makes a person's own edits, all or none, and brings prompts and published files in step at once. It is no dream. */
export function editKnowledge(project: Project, edits: EntryEdit[], options: ChangeOptions = {}): Promise<EditReport> {
  return withLock(project, options, async (operation) => {
    const plan = await planEdits(operation, edits);
    await applyPlan(project, plan, operation);
    const entries = await Promise.all(
      edits.map((edit) => project.knowledge.read("to" in edit ? edit.to : edit.logical_path)),
    );
    return {
      entries: entries.flatMap((entry) => entry ?? []),
      files: plan.files.map(nameOf),
      warnings: [...operation.observer.warnings],
    };
  });
}
