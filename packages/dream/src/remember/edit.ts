import {
  ENTRY_KINDS,
  type Entry,
  type EntryWrite,
  type Guard,
  KnowledgeError,
  parseGuard,
  parseLogicalPath,
} from "@botholomew/knowledge";
import { v7 as uuidv7 } from "uuid";
import { applyPlan } from "../apply/apply.ts";
import { withLock } from "../apply/with-lock.ts";
import { type EntryItem, freshWrite, isCurrent, itemFor, nextWrite } from "../core/changes.ts";
import type { ChangeOptions } from "../core/options.ts";
import { namesOfFiles, type Plan } from "../core/plan.ts";
import { isUsers, type Scope } from "../core/scope.ts";
import { decideGuard, guardAfterRewording } from "../guards/change.ts";
import type { Project } from "../project/open.ts";
import { operationIn } from "../project/operation.ts";
import type { StagedProject } from "../project/staged-project.ts";
import { teamFileOf } from "../project/team/files.ts";
import { openUser } from "./move-scope.ts";
import { refuseIfOverruled } from "./overruled.ts";
import { planWrites } from "./plan.ts";

/** A person's own change to one entry. `expected_version` must be the latest version, if it is given. The entry is the project's unless `scope` says otherwise. */
export type EntryEdit = Pick<EntryWrite, "logical_path" | "expected_version" | "change_note"> & { scope?: Scope } & (
    | ({ action: "write" } & Pick<EntryWrite, "content" | "kind" | "expires">)
    | { action: "move"; to: string }
    | { action: "guard"; guard: Guard | null }
    | { action: "remove" }
  );

export interface EditReport {
  /** For `undoDream`. */
  id: string;
  /** For each edit, the entry as it left it. */
  entries: Entry[];
  /** The prompts and published files that changed with them. */
  files: string[];
  warnings: string[];
}

/** Makes a person's own edits, all or none, and brings prompts and published files in step at once. It is no dream. */
export function editKnowledge(project: Project, edits: EntryEdit[], options: ChangeOptions = {}): Promise<EditReport> {
  return withLock(project, options, async (operation) => {
    const id = uuidv7();
    const user = edits.some(isUsers) ? await openUser(project) : project;
    const ownerOf = (edit: EntryEdit): Project => (isUsers(edit) ? user : project);
    const planIn = (owner: Project): Promise<Plan> =>
      planWrites(owner === project ? operation : operationIn(owner, operation), "edit", id, async function* (staged) {
        for (const edit of edits) if (ownerOf(edit) === owner) yield await itemOf(staged, edit);
      });
    const plan = { ...(await planIn(project)), user: user === project ? undefined : await planIn(user) };
    await applyPlan(project, plan, operation);
    const entries = await Promise.all(
      edits.map((edit) => ownerOf(edit).knowledge.read("to" in edit ? edit.to : edit.logical_path)),
    );
    return {
      id,
      entries: entries.flatMap((entry) => entry ?? []),
      files: namesOfFiles(plan),
      warnings: [...operation.observer.warnings],
    };
  });
}

async function itemOf(staged: StagedProject, edit: EntryEdit): Promise<EntryItem> {
  const { knowledge, now } = staged;
  const logical_path = parseLogicalPath(edit.logical_path);
  const entry = await knowledge.read(logical_path);
  const { expected_version = entry?.version ?? 0, change_note = null } = edit;
  const byPerson = { author: "person", as_of: now, expected_version, change_note } as const;
  if (edit.action === "write") {
    const kind = edit.kind ?? entry?.kind ?? ENTRY_KINDS.find((each) => logical_path.startsWith(`${each}s/`)) ?? "fact";
    const write = freshWrite(entry, {
      ...byPerson,
      logical_path,
      kind,
      content: edit.content,
      expires: edit.expires ?? null,
      guard: entry ? guardAfterRewording(entry, edit.content, staged.operation.observer.warn) : undefined,
    });
    return isCurrent(entry) ? itemFor("updated", write, { previous_content: entry.content }) : itemFor("added", write);
  }
  if (!isCurrent(entry)) {
    if ((await staged.withTeam.read(logical_path))?.team)
      throw new KnowledgeError("not_found", `${logical_path} is the team's, and is changed only in its file.`, {
        hint: `Edit or delete ${teamFileOf(logical_path)}, and commit that.`,
      });
    const hint = "See what there is with `botholomew knowledge list`.";
    throw new KnowledgeError("not_found", `There is no current entry at ${logical_path}.`, { hint });
  }
  if (edit.action === "remove") return itemFor("retired", nextWrite(entry, { ...byPerson, retired: true }));
  if (edit.action === "guard") {
    if (edit.guard) return decideGuard(entry, { ...parseGuard(edit.guard), file: entry.guard?.file });
    if (entry.guard) return decideGuard(entry, undefined);
    throw new KnowledgeError("not_found", `${logical_path} has no guard.`, { hint: "See `botholomew guard list`." });
  }
  refuseIfOverruled(await staged.team, entry);
  const to = parseLogicalPath(edit.to);
  const target = await knowledge.read(to);
  if (isCurrent(target)) {
    const hint = "Choose another path, or remove that entry first.";
    throw new KnowledgeError("already_exists", `There is already an entry at ${to}.`, { hint });
  }
  const { content, kind, expires, guard, as_of, evidence } = entry;
  const moved = { logical_path: to, content, kind, expires, guard, as_of, evidence, author: "person" } as const;
  const leaving = nextWrite(entry, { ...byPerson, retired: true, change_note: change_note ?? `Moved to ${to}` });
  const arriving = freshWrite(target, { ...moved, change_note: change_note ?? `Moved from ${logical_path}` });
  return { ...itemFor("moved", arriving, { from: logical_path }), writes: [leaving, arriving] };
}
