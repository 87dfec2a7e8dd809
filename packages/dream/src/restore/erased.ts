import { adoptDeletions, eraseLeftover, findLeftovers, type Leftover } from "@botholomew/threads/internal";
import { applyPlan } from "../apply/apply.ts";
import { withLock } from "../apply/with-lock.ts";
import { messageKey } from "../core/evidence.ts";
import type { Citation } from "../core/proposal.ts";
import { markOf, type Refusal } from "../core/refusal.ts";
import { eraseQuotes } from "../forget/delete-thread.ts";
import { withFormerFiles } from "../forget/forget.ts";
import { planForget } from "../forget/plan.ts";
import { isPreciseTime } from "../forget/replays.ts";
import { findTraces, type Traces } from "../forget/traces.ts";
import type { Project } from "../project/open.ts";
import type { Operation } from "../project/operation.ts";
import { readEverWaiting, readRefusals } from "../project/records.ts";

type Said = Refusal["sources"][number];

interface Statement {
  logical_path: string;
  content: string;
  evidence: Citation[];
}

/**
 * Deletes in `project` what was deleted in `other`, with what forks replay of it. A fact stays, as it does when a thread is
 * deleted here, unless it was learned from those messages alone after they were deleted.
 */
export async function deleteAsIn(other: Project, project: Project): Promise<void> {
  adoptDeletions(other.filesDir, project.filesDir);
  const leftovers = await findLeftovers(project.threads, project.filesDir);
  if (leftovers.length === 0) return;
  const leftoverAt = ({ thread_id, sequence }: Citation): Leftover | undefined =>
    leftovers.find(({ id, sequences }) => id === thread_id && (sequences?.includes(sequence) ?? true));
  const isGone = (citation: Citation): boolean => leftoverAt(citation) !== undefined;
  const isLate = ({ evidence, created_at }: Traces["versions"][number]): boolean =>
    evidence.every((each) => (leftoverAt(each)?.deleted_at || created_at) < created_at);
  const isDue = (traces: Traces): boolean => restsOn(traces, isGone) && traces.versions.every(isLate);
  const eraseIn = async (memory: Project, operation: Operation): Promise<void> => {
    const citing = (await listStatements(memory)).filter(({ evidence }) => evidence.some(isGone));
    await eraseFacts(memory, await withFormerFiles(operation), citing, isDue);
  };
  const user = await project.user?.find();
  if (user) await withLock(user, {}, (operation) => eraseIn(user, operation));
  await withLock(project, {}, async (operation) => {
    await eraseIn(project, operation);
    const wholes = leftovers.flatMap(({ id, sequences }) => (sequences ? [] : id));
    await eraseQuotes(project, operation, isGone, wholes);
    // The threads go last, since they are how a restore that was cut short finds the rest.
    for (const leftover of leftovers) await eraseLeftover(project.threads, leftover);
  });
}

/** Forgets in `project` each fact that was forgotten in `other`, unless it has been said again since. */
export async function forgetAsIn(other: Project, project: Project, operation: Operation): Promise<void> {
  const forgotten = (await readRefusals(other.knowledge)).filter(({ why }) => why === "forgotten");
  if (forgotten.length === 0) return;
  const known = new Set((await readRefusals(project.knowledge)).map(({ why, as_of }) => why + as_of));
  const kept = new Set((await listStatements(other)).map(({ logical_path }) => logical_path));
  const statements = (await listStatements(project)).map((each) => ({
    ...each,
    pathMark: markOf(each.logical_path),
    mark: markOf(each.content),
  }));
  for (const refusal of forgotten) {
    const { marks, as_of } = refusal;
    const isUnsaid = ({ versions, citations }: Traces): boolean =>
      versions.every((each) => each.retired || each.as_of <= as_of) &&
      citations.every(({ said_at = "" }: Said) => said_at <= as_of);
    const isWorded = ({ contents }: Traces): boolean => contents.some((content) => marks.includes(markOf(content)));
    const atItsPath = statements.filter(({ pathMark }) => marks.includes(pathMark));
    await eraseFacts(project, operation, atItsPath, (traces) => isUnsaid(traces) && isWorded(traces));
    if (known.has(refusal.why + as_of)) continue;

    // This side may have learned it from the same message, at another path and in other words.
    const isSource = sourceTestOf(refusal);
    const alike = statements.filter(
      ({ logical_path, mark, evidence }) =>
        !kept.has(logical_path) && (marks.includes(mark) || evidence.some(isSource)),
    );
    await eraseFacts(
      project,
      operation,
      alike,
      (traces) => isUnsaid(traces) && (isWorded(traces) || restsOn(traces, isSource)),
    );
    await eraseQuotes(project, operation, isSource);
  }
}

/** All that is stored, waits, or was once proposed. */
export async function listStatements({ knowledge }: Project): Promise<Statement[]> {
  const waiting = await readEverWaiting(knowledge);
  const changes = waiting.flatMap((each) => (each.type === "dream" ? each.items.map(({ change }) => change) : []));
  return [
    ...(await knowledge.list({ includeRetired: true })),
    ...waiting.flatMap((each) => (each.type === "suggestion" ? each.parts : [])),
    ...changes.filter((change) => "content" in change),
  ];
}

/** It adds no refusal, since the other side's own come with the merge. */
async function eraseFacts(
  project: Project,
  operation: Operation,
  among: Statement[],
  isDue: (traces: Traces) => boolean,
): Promise<void> {
  for (const path of new Set(among.map(({ logical_path }) => logical_path))) {
    const traces = await findTraces(project, path);
    if (traces && isDue(traces)) await applyPlan(project, await planForget(operation, traces), operation);
  }
}

/** A version with no evidence was written by a person. */
function restsOn({ versions, citations }: Traces, isGone: (citation: Citation) => boolean): boolean {
  return (
    citations.length > 0 &&
    citations.every(isGone) &&
    versions.every((each) => each.retired || each.evidence.length > 0)
  );
}

/** A message that a fork replays is in another thread on each machine, and is then known by its time. */
function sourceTestOf({ sources }: Refusal): (citation: Said) => boolean {
  const keys = new Set(sources.map(messageKey));
  const timed = sources.filter(({ said_at }) => isPreciseTime(said_at));
  return (citation) =>
    keys.has(messageKey(citation)) ||
    timed.some(({ thread_id, said_at }) => said_at === citation.said_at && thread_id !== citation.thread_id);
}
