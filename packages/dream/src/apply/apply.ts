import { type NewMessage, ThreadError } from "@botholomew/threads";
import { messageOf } from "../domain/errors.ts";
import type { Journal, Plan } from "../domain/plan.ts";
import { fingerprint } from "../domain/text.ts";
import type { Project } from "../project/open.ts";
import type { Operation } from "../project/operation.ts";
import { JOURNAL } from "../project/records.ts";
import { applyInBothScopes } from "./both-scopes.ts";
import { moveFile, writeFiles } from "./files.ts";

/**
 * The one way in which entries, state, prompts and kept files change. Entries and the journal commit together; files
 * follow, each atomically; the cursor moves as the journal closes. Whatever stops it, `finishJournal` completes it.
 */
export async function applyPlan(project: Project, plan: Plan, operation: Operation): Promise<void> {
  if (plan.user) return applyInBothScopes(project, plan, operation, { applyPlan, finishJournal });
  const { writes, state, note, ...journal } = plan;
  const { files, renames, audits, erase, amend, closing } = journal;
  if (files.length + renames.length + audits.length === 0) {
    await project.knowledge.commit({ erase, amend, writes, state: { ...state, ...closing } });
  } else {
    await project.knowledge.commit({ writes, state: { ...state, ...JOURNAL.put(journal) } });
    await finishJournal(project, journal, operation);
  }
  if (!note) return;
  // The thread may have been deleted, or be on another machine, and the decision stands without it.
  await closeAudit(project, note.id, [{ role: "system", kind: "status_change", content: note.content }]).catch(
    (error: unknown) => operation.observer.warn(`This was not noted in the dream's audit thread: ${messageOf(error)}`),
  );
}

/** Safe to repeat. */
export async function finishJournal(project: Project, journal: Journal, operation: Operation): Promise<void> {
  const { files, renames, audits, erase, amend, closing } = journal;
  await writeFiles(project, files, operation);
  for (const move of renames) await moveFile(project, move);
  for (const { id, texts } of audits) {
    await project.threads
      .rewrite(id, (text) => texts[fingerprint(text)] ?? text)
      .catch((error: unknown) => {
        if (!(error instanceof ThreadError && error.code === "not_found")) throw error;
      });
  }
  await project.knowledge.commit({ erase, amend, state: { ...closing, ...JOURNAL.drop() } });
}

/** Opened before the dream does anything, so that one that is killed still leaves a thread. Returns its id. */
export async function openAudit(project: Project, startedAt: Date): Promise<string> {
  const title = `Dream — ${startedAt.toISOString().slice(0, 10)}`;
  return (await project.threads.create({ type: "worker_tick", title, startedAt })).id;
}

export async function closeAudit({ threads }: Project, id: string, messages: NewMessage[]): Promise<void> {
  await threads.append(id, messages);
  await threads.end(id);
}
