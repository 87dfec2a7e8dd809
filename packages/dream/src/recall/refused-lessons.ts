import type { StateChange } from "../core/plan.ts";
import { markOf, type Refusal } from "../core/refusal.ts";
import type { ProjectReader } from "../project/open.ts";
import { REFUSALS, readRefusals } from "../project/records.ts";
import { listAttempts } from "../signals/calls.ts";
import { failuresIn } from "../signals/failures/failures.ts";
import { LESSON_CONVERSATIONS } from "../signals/lesson.ts";
import { cleanMessage } from "./visible.ts";

/**
 * A lesson may be refused at another path than the one at which its failure is counted, and would then be learned again
 * from later conversations. This adds the failure's path to each such refusal, once, while its threads are still there.
 */
export async function planRefusedLessons({ knowledge, threads }: ProjectReader): Promise<StateChange | null> {
  const refusals = await readRefusals(knowledge);
  const threadsOf = ({ sources }: Refusal): Set<string> => new Set(sources.map(({ thread_id }) => thread_id));
  const due = refusals.filter((each) => !each.failures_marked && threadsOf(each).size >= LESSON_CONVERSATIONS);
  for (const refusal of due) {
    const found: string[][] = [];
    for (const id of threadsOf(refusal)) {
      const page = await threads.read(id).catch((): null => null);
      const cited = refusal.sources.flatMap(({ thread_id, sequence }) => (thread_id === id ? sequence : []));
      const attempts = listAttempts(page?.messages.map((message) => cleanMessage(page.thread, message)) ?? []).map(
        (attempt) => ({ ...attempt, failed: attempt.failed && cited.includes(attempt.result.sequence) }),
      );
      const paths = [...failuresIn(attempts, [id, ""], () => false).keys()];
      if (paths.length > 0) found.push(paths);
    }
    const all = [...new Set(found.flat())];
    // The paths of one failure go from the widest to the narrowest.
    const shared = all.filter((path) => found.every((paths) => paths.includes(path))).slice(-1);
    if (!all.some((path) => refusal.marks.includes(markOf(path))))
      refusal.marks.push(...(shared.length > 0 ? shared : all).map(markOf));
    refusal.failures_marked = true;
  }
  return due.length > 0 ? REFUSALS.put(refusals) : null;
}
