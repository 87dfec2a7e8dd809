import { type Entry, KnowledgeError, parseLogicalPath } from "@botholomew/knowledge";
import { v7 as uuidv7 } from "uuid";
import { applyPlan } from "../apply/apply.ts";
import { withLock } from "../apply/with-lock.ts";
import { type EntryItem, freshWrite, isCurrent, itemFor, nextWrite } from "../core/changes.ts";
import { DreamError } from "../core/errors.ts";
import type { ChangeOptions } from "../core/options.ts";
import type { Plan } from "../core/plan.ts";
import { namesOfFiles } from "../core/plan.ts";
import type { Scope } from "../core/scope.ts";
import { SCOPE_NAMES } from "../core/scope.ts";
import { wording } from "../core/text.ts";
import type { Project } from "../project/open.ts";
import type { Operation } from "../project/operation.ts";
import { operationIn } from "../project/operation.ts";
import { planWrites } from "./plan.ts";

export interface MoveReport {
  /** For `undoDream`, which takes the move back in both scopes. */
  id: string;
  files: string[];
  warnings: string[];
}

/** Moves entries, with their evidence, from the other scope into `to`. */
export function moveToScope(
  project: Project,
  paths: string[],
  to: Scope,
  options: ChangeOptions = {},
): Promise<MoveReport> {
  return withLock(project, options, async (operation) => {
    if (!project.user) {
      const hint = "Give openProject the option `user`.";
      throw new DreamError("invalid_option", "This project was opened without a user's memory.", { hint });
    }
    const { observer } = operation;
    const user = operationIn(await project.user.open(), operation);
    const id = uuidv7();
    const plan = await planScopeMove({ project: operation, user }, { id, paths, to });
    await applyPlan(project, plan, operation);
    return { id, files: namesOfFiles(plan), warnings: [...observer.warnings] };
  });
}

/** Retires the entries in one scope and writes them, with their evidence, in the other. Both record it under `id`. */
async function planScopeMove(
  operations: Record<Scope, Operation>,
  { id, paths, to }: { id: string; paths: string[]; to: Scope },
): Promise<Plan> {
  const from: Scope = to === "user" ? "project" : "user";
  const items: Record<Scope, EntryItem[]> = { project: [], user: [] };
  for (const path of new Set(paths.map(parseLogicalPath))) {
    const entry = await operations[from].project.knowledge.read(path);
    if (!isCurrent(entry) || entry.kind === "reflection") {
      const hint = `See what there is with \`botholomew knowledge list --scope ${from}\`.`;
      throw new KnowledgeError("not_found", `There is no current fact at ${path} in ${SCOPE_NAMES[from]}.`, { hint });
    }
    const gone = { retired: true, author: "person", as_of: operations[from].project.now().toISOString() } as const;
    items[from].push(itemFor("retired", nextWrite(entry, { ...gone, change_note: `Moved to ${SCOPE_NAMES[to]}` })));
    items[to].push(arrival(entry, await operations[to].project.knowledge.read(path), from, to));
  }
  const user = await planWrites(operations.user, "write", id, () => items.user);
  return { ...(await planWrites(operations.project, "write", id, () => items.project)), user };
}

function arrival(entry: Entry, target: Entry | null, from: Scope, to: Scope): EntryItem {
  const { logical_path, content, kind, expires, guard, as_of } = entry;
  if (isCurrent(target) && wording(target.content) !== wording(content)) {
    const hint = "Rename one of the two with `botholomew knowledge mv`, or remove it.";
    throw new KnowledgeError("already_exists", `In ${SCOPE_NAMES[to]}, ${logical_path} says something else.`, { hint });
  }
  const evidence = entry.evidence.map(({ version: _, ...item }) => item);
  const fields = {
    logical_path,
    content,
    kind,
    expires,
    guard: guard ?? (isCurrent(target) ? target.guard : undefined),
    as_of,
    evidence,
    change_note: `Moved from ${SCOPE_NAMES[from]}`,
  };
  return itemFor(isCurrent(target) ? "reinforced" : "added", freshWrite(target, { ...fields, author: "person" }));
}
