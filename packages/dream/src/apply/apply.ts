import { messageOf } from "@botholomew/base";
import type { Transaction } from "@botholomew/knowledge";
import { type NewMessage, ThreadError } from "@botholomew/threads";
import { v7 as uuidv7 } from "uuid";
import { type Journal, type Plan, planOf, type StateChange } from "../core/plan.ts";
import { blankRun, runByPerson } from "../core/run.ts";
import { fingerprint } from "../core/text.ts";
import { planMigration } from "../project/migrations/migrate.ts";
import type { Project } from "../project/open.ts";
import type { Operation } from "../project/operation.ts";
import { operationIn, waitForLock } from "../project/operation.ts";
import { JOURNAL, RUNS, UNFINISHED } from "../project/records.ts";
import { StagedState } from "../project/staged-state.ts";
import { checkoutOf, isCheckout } from "./checkout.ts";
import { moveFile, removeCopies, writeFiles } from "./files.ts";
import { withoutSecrets } from "./secrets.ts";

/** A checkout may never be used again, as in CI. */
const KEPT_UNFINISHED = 10;

/**
 * The one way in which entries, state, prompts and kept files change. Entries and the journal commit together; files
 * follow, each atomically; the cursor moves as the journal closes. Whatever stops it, `finishJournal` completes it.
 */
export async function applyPlan(project: Project, plan: Plan, operation: Operation): Promise<void> {
  if (plan.user) return applyInBothScopes(project, plan, operation);
  const { writes, state, ...rest } = withoutSecrets(plan, operation.observer);
  const journal = { ...rest, checkout: checkoutOf(project.dir) };
  const { files, renames, audits, note, erase, amend, closing, scrub } = journal;
  if (files.length + renames.length + audits.length === 0 && !note) {
    await commit(project, { erase, amend, scrub, writes, state: { ...state, ...closing } });
  } else {
    await commit(project, { writes, state: { ...state, ...JOURNAL.put(journal) } });
    await finishJournal(project, journal, operation);
  }
}

/** Records a change that undo cannot take back, so that a bare undo does not take an earlier one for the latest. */
export async function recordFinalRun(project: Project, kind: "share" | "import", stored: number): Promise<void> {
  const run = blankRun(runByPerson(kind, uuidv7(), project.now().toISOString()), { stored });
  if (stored > 0) await project.knowledge.commit({ state: RUNS.put(run, run.id) });
}

async function commit({ knowledge, onChange }: Project, transaction: Transaction): Promise<void> {
  await knowledge.commit(transaction);
  if (transaction.writes?.length || transaction.erase?.length) onChange?.();
}

/**
 * Two stores cannot commit together. The one that gains entries goes first, so a crash between the two can leave a
 * fact in both scopes, and never in neither.
 */
async function applyInBothScopes(
  project: Project,
  { user: usersPlan, ...plan }: Plan,
  operation: Operation,
): Promise<void> {
  const user = await project.user?.open();
  if (!user || !usersPlan) return applyPlan(project, plan, operation);
  const inUser = operationIn(user, operation);
  const userGains = usersPlan.writes.some((write) => !write.retired);
  const release = await waitForLock(user, operation.observer, "write");
  try {
    await prepareStore(user, inUser);
    if (userGains) await applyPlan(user, usersPlan, inUser);
    await applyPlan(project, plan, operation);
    if (!userGains) await applyPlan(user, usersPlan, inUser);
  } finally {
    await release();
  }
}

/** Finishes an open journal, which it returns, and then migrates the store. Call it holding the write lock, before any write. */
export async function prepareStore(project: Project, operation: Operation): Promise<Journal | undefined> {
  const journal = await JOURNAL.read(project.knowledge);
  if (journal) await finishJournal(project, journal, operation);
  const state = await planMigration(project.knowledge);
  if (state) await project.knowledge.commit({ state });
  return journal;
}

/** Safe to repeat. Another checkout does the store's part, and leaves the rest to the checkout that began it. */
async function finishJournal(project: Project, journal: Journal, operation: Operation): Promise<void> {
  const { erase, amend, closing, scrub } = journal;
  const isHere = isCheckout(journal.checkout, project.dir);
  if (isHere) await finishInCheckout(project, journal, operation);
  const left = isHere ? {} : await leaveUnfinished(project, journal);
  await commit(project, { erase, amend, scrub, state: { ...closing, ...left, ...JOURNAL.drop() } });
}

/** Does what other checkouts left to this one. False if there was nothing. */
export async function finishLeftHere(project: Project, operation: Operation): Promise<boolean> {
  const all = (await UNFINISHED.read(project.knowledge)) ?? [];
  const own = all.filter(({ checkout }) => isCheckout(checkout, project.dir));
  if (own.length === 0) return false;
  for (const journal of own) await finishInCheckout(project, journal, operation);
  await project.knowledge.commit({ state: UNFINISHED.put(all.filter((journal) => !own.includes(journal))) });
  return true;
}

async function finishInCheckout(project: Project, journal: Journal, operation: Operation): Promise<void> {
  const { files, renames, audits, note } = journal;
  removeCopies(project, files);
  await writeFiles(project, files, operation);
  for (const move of renames) await moveFile(project, move);
  for (const { id, texts } of audits) {
    await project.threads
      .rewrite(id, (text) => texts[fingerprint(text)] ?? text)
      .catch((error: unknown) => {
        if (!(error instanceof ThreadError && error.code === "not_found")) throw error;
      });
  }
  if (!note) return;
  // The thread may have been deleted, or be on another machine, and the decision stands without it.
  await addNote(project, note).catch((error: unknown) =>
    operation.observer.warn(`This was not noted in the dream's audit thread: ${messageOf(error)}`),
  );
}

/** A forget closes by cleaning the list that this adds to. */
async function leaveUnfinished({ knowledge }: Project, journal: Journal): Promise<StateChange> {
  const { files, renames, audits, note, checkout } = journal;
  const closed = new StagedState(knowledge);
  closed.put(journal.closing);
  const earlier = await UNFINISHED.read(closed);
  const left = planOf({ files, renames, audits, note, checkout });
  return UNFINISHED.put([...(earlier ?? []), left].slice(-KEPT_UNFINISHED));
}

async function addNote(project: Project, { id, content }: NonNullable<Plan["note"]>): Promise<void> {
  const { thread, messages } = await project.threads.read(id);
  if (messages.at(-1)?.content !== content)
    await closeAudit(project, id, [{ role: "system", kind: "status_change", content }]);
  else if (!thread.ended_at) await project.threads.end(id);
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
