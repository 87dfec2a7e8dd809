import { type Entry, KnowledgeError, parseLogicalPath } from "@botholomew/knowledge";
import { v7 as uuidv7 } from "uuid";
import { applyPlan } from "../apply/apply.ts";
import { withLock } from "../apply/with-lock.ts";
import { type EntryItem, isCurrent, itemFor, nextWrite } from "../core/changes.ts";
import { DreamError } from "../core/errors.ts";
import type { ChangeOptions } from "../core/options.ts";
import { namesOfFiles } from "../core/plan.ts";
import { SCOPE_NAMES, type Scope } from "../core/scope.ts";
import { wording } from "../core/text.ts";
import type { Project } from "../project/open.ts";
import { operationIn } from "../project/operation.ts";
import { readTeam } from "../project/team/team.ts";
import { refuseIfOverruled } from "./overruled.ts";
import { planWrites } from "./plan.ts";

export interface MoveReport {
  /** For `undoDream`, which takes the move back in both scopes. */
  id: string;
  files: string[];
  warnings: string[];
}

/** Moves entries, with their evidence, from the other scope into `to`. Both scopes record it under one id. */
export function moveToScope(
  project: Project,
  paths: string[],
  to: Scope,
  options: ChangeOptions = {},
): Promise<MoveReport> {
  return withLock(project, options, async (operation) => {
    const memories = { project, user: await openUser(project) };
    const from: Scope = to === "user" ? "project" : "user";
    const items: Record<Scope, EntryItem[]> = { project: [], user: [] };
    for (const path of new Set(paths.map(parseLogicalPath))) {
      const entry = await memories[from].knowledge.read(path);
      if (!isCurrent(entry) || entry.kind === "reflection") {
        const hint = `See what there is with \`botholomew knowledge list --scope ${from}\`.`;
        throw new KnowledgeError("not_found", `There is no current fact at ${path} in ${SCOPE_NAMES[from]}.`, { hint });
      }
      if (from === "project") refuseIfOverruled(await readTeam(project), entry);
      const gone = { retired: true, author: "person", as_of: project.now().toISOString() } as const;
      items[from].push(itemFor("retired", nextWrite(entry, { ...gone, change_note: `Moved to ${SCOPE_NAMES[to]}` })));
      items[to].push(arrival(entry, await memories[to].knowledge.read(path), from, to));
    }
    const id = uuidv7();
    const user = await planWrites(operationIn(memories.user, operation), "write", id, () => items.user);
    const plan = { ...(await planWrites(operation, "write", id, () => items.project)), user };
    await applyPlan(project, plan, operation);
    return { id, files: namesOfFiles(plan), warnings: [...operation.observer.warnings] };
  });
}

export function openUser({ user }: Project): Promise<Project> {
  if (user) return user.open();
  const hint = "Give openProject the option `user`.";
  throw new DreamError("invalid_option", "This project was opened without a user's memory.", { hint });
}

function arrival(entry: Entry, target: Entry | null, from: Scope, to: Scope): EntryItem {
  const { logical_path, content } = entry;
  if (isCurrent(target) && wording(target.content) !== wording(content)) {
    const hint = "Rename one of the two with `botholomew knowledge mv`, or remove it.";
    throw new KnowledgeError("already_exists", `In ${SCOPE_NAMES[to]}, ${logical_path} says something else.`, { hint });
  }
  const evidence = entry.evidence.map(({ version: _, ...item }) => item);
  const write = nextWrite(entry, {
    expected_version: target?.version ?? 0,
    guard: entry.guard ?? (isCurrent(target) ? target.guard : undefined),
    author: "person",
    change_note: `Moved from ${SCOPE_NAMES[from]}`,
    evidence,
  });
  return itemFor(isCurrent(target) ? "reinforced" : "added", write);
}
