import { applyPlan } from "../apply/apply.ts";
import { withLock } from "../apply/with-lock.ts";
import type { ChangeOptions } from "../core/options.ts";
import { planOf, type StateChange } from "../core/plan.ts";
import type { Citation } from "../core/proposal.ts";
import type { Waiting } from "../core/waiting.ts";
import { dropAnswers } from "../distill/answers.ts";
import type { Project } from "../project/open.ts";
import type { Operation } from "../project/operation.ts";
import type { StateReader } from "../project/record-kind.ts";
import { CANDIDATES, readWaiting, saveWaiting } from "../project/records.ts";
import { planRefusedLessons } from "../recall/refused-lessons.ts";
import { countsWithoutQuotes } from "./counts.ts";

/** Deletes a thread for good, and takes its quotes out of what dreams have counted or may yet suggest. Entries that cite it stay. */
export function deleteThread(project: Project, id: string, options: ChangeOptions = {}): Promise<void> {
  return withLock(project, options, async (operation) => {
    const whole = await project.threads.resolve(id);
    await eraseQuotes(project, operation, ({ thread_id }) => thread_id === whole, [whole]);
    await project.threads.delete(whole);
  });
}

/** Takes some messages' quotes out of what dreams have counted or may yet suggest. `threadIds` are the threads that go whole. */
export async function eraseQuotes(
  project: Project,
  operation: Operation,
  isGone: (citation: Citation) => boolean,
  threadIds: string[] = [],
): Promise<void> {
  const closing = {
    ...(await planRefusedLessons(project)),
    ...(await countsWithoutQuotes(project.knowledge, isGone, threadIds)),
    ...(await undecidedWithout(project.knowledge, isGone)),
    ...(await dropAnswers(project.knowledge)),
  };
  await applyPlan(project, planOf({ closing, scrub: Object.keys(closing).length > 0 }), operation);
}

/** A candidate or a suggestion loses those quotes, and goes with its last one. */
async function undecidedWithout(store: StateReader, isGone: (citation: Citation) => boolean): Promise<StateChange> {
  const without = <T extends { evidence: Citation[] }>(list: T[]): T[] =>
    list.flatMap((each) => {
      const evidence = each.evidence.filter((citation) => !isGone(citation));
      return evidence.length === each.evidence.length ? [each] : evidence.length > 0 ? [{ ...each, evidence }] : [];
    });
  const waiting = [...(await readWaiting(store, "dream")), ...(await readWaiting(store, "suggestion"))];
  const left = waiting.flatMap((each): Waiting[] => {
    if (each.type === "dream") {
      const { candidates, suggestions } = each;
      return [
        { ...each, candidates: candidates && without(candidates), suggestions: suggestions && without(suggestions) },
      ];
    }
    const [first, ...rest] = without(each.parts);
    return first ? [{ ...each, parts: [first, ...rest] }] : [];
  });
  const candidates = [...(await CANDIDATES.list(store))].map(([engine, list]) => CANDIDATES.put(without(list), engine));
  return Object.assign(saveWaiting(waiting, left), ...candidates);
}
