import { ENTRY_KINDS, type EntryWrite, KnowledgeError, parseLogicalPath } from "@botholomew/knowledge";
import { type ExactWrite, freshWrite, isCurrent, nextWrite } from "../core/changes.ts";
import type { Plan } from "../core/plan.ts";
import type { Operation } from "../project/operation.ts";
import { type StagedProject, withStaged } from "../project/staged-project.ts";
import { renderFiles } from "../publish/render-files.ts";

/** A person's own change to one entry. `expected_version` must be the latest version, if it is given. */
export type EntryEdit = Pick<EntryWrite, "logical_path" | "expected_version" | "change_note"> &
  (
    | ({ action: "write" } & Pick<EntryWrite, "content" | "kind" | "expires">)
    | { action: "move"; to: string }
    | { action: "remove" }
  );

export function planEdits(operation: Operation, edits: EntryEdit[]): Promise<Plan> {
  return withStaged(operation, async (staged) => {
    for (const edit of edits) await staged.write(...(await writesFor(staged, edit)));
    await renderFiles(staged);
    return staged.toPlan();
  });
}

async function writesFor({ knowledge, now }: StagedProject, edit: EntryEdit): Promise<ExactWrite[]> {
  const logical_path = parseLogicalPath(edit.logical_path);
  const entry = await knowledge.read(logical_path);
  const { expected_version = entry?.version ?? 0, change_note = null } = edit;
  const byPerson = { author: "person", as_of: now, expected_version, change_note } as const;
  if (edit.action === "write") {
    const kind = edit.kind ?? entry?.kind ?? ENTRY_KINDS.find((each) => logical_path.startsWith(`${each}s/`)) ?? "fact";
    return [
      freshWrite(entry, { ...byPerson, logical_path, kind, content: edit.content, expires: edit.expires ?? null }),
    ];
  }
  if (!isCurrent(entry)) {
    const hint = "See what there is with `botholomew knowledge list`.";
    throw new KnowledgeError("not_found", `There is no current entry at ${logical_path}.`, { hint });
  }
  if (edit.action === "remove") return [nextWrite(entry, { ...byPerson, retired: true })];
  const to = parseLogicalPath(edit.to);
  const target = await knowledge.read(to);
  if (isCurrent(target)) {
    const hint = "Choose another path, or remove that entry first.";
    throw new KnowledgeError("already_exists", `There is already an entry at ${to}.`, { hint });
  }
  const { content, kind, expires, as_of, evidence } = entry;
  const moved = { logical_path: to, content, kind, expires, as_of, evidence, author: "person" } as const;
  return [
    nextWrite(entry, { ...byPerson, retired: true, change_note: change_note ?? `Moved to ${to}` }),
    freshWrite(target, { ...moved, change_note: change_note ?? `Moved from ${logical_path}` }),
  ];
}
