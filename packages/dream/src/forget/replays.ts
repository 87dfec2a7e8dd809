import { applyPlan } from "../apply/apply.ts";
import { withLock } from "../apply/with-lock.ts";
import { planOf } from "../core/plan.ts";
import type { Project } from "../project/open.ts";
import { REFUSALS, readRefusals } from "../project/records.ts";

/**
 * A conversation that is imported anew may have a forgotten message at another sequence, or in a fork's thread. This adds
 * those places to the refusals, so that no dream or recall reads the message there either.
 */
export async function hideForgotten(project: Project): Promise<void> {
  const { knowledge, threads } = project;
  if (!(await readRefusals(knowledge)).some(({ why }) => why === "forgotten")) return;
  await withLock(project, {}, async (operation) => {
    const refusals = await readRefusals(knowledge);
    const imported = (await threads.activity()).filter(({ thread }) => thread.source);
    const wanted = refusals.flatMap(({ why, sources }) =>
      [...new Set(why === "forgotten" ? sources.map(({ said_at }) => said_at) : [])]
        .filter(isPreciseTime)
        .map((said_at) => ({ sources, said_at })),
    );
    let isChanged = false;
    for (const { thread, last_message_at } of imported) {
      const within = wanted.filter(({ said_at }) => thread.started_at <= said_at && said_at <= (last_message_at ?? ""));
      const messages = within.length > 0 ? (await threads.read(thread.id)).messages : [];
      for (const { sources, said_at } of within) {
        const places = messages.flatMap(({ created_at, sequence }) => (created_at === said_at ? sequence : []));
        if (sources.some(({ thread_id, sequence }) => thread_id === thread.id && places.includes(sequence))) continue;
        sources.push(...places.map((sequence) => ({ thread_id: thread.id, sequence, quote: "", said_at })));
        isChanged ||= places.length > 0;
      }
    }
    if (isChanged) await applyPlan(project, planOf({ closing: REFUSALS.put(refusals) }), operation);
  });
}

/** Many messages may share a time that is given only to the second or the day. */
export function isPreciseTime(time: string | undefined): time is string {
  return time !== undefined && !time.endsWith(".000Z");
}
