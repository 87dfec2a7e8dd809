import { withLock } from "../apply/with-lock.ts";
import type { Project } from "../project/open.ts";
import { REFUSALS, readRefusals } from "../project/records.ts";
import { planRefusedLessons } from "../recall/refused-lessons.ts";

/**
 * Erases every entry and record, but for the marks of what was forgotten, which hold no words and keep it from being learned
 * again. It returns whether there are any.
 */
export function eraseAll(project: Project): Promise<boolean> {
  const { knowledge } = project;
  // A dream that is still running would write some of it back.
  return withLock(project, {}, async () => {
    await knowledge.commit({ state: (await planRefusedLessons(project)) ?? {} });
    const forgotten = (await readRefusals(knowledge))
      .filter(({ why }) => why === "forgotten")
      .map((each) => ({ ...each, sources: each.sources.map((source) => ({ ...source, quote: "" })) }));
    const erase = (await knowledge.list({ includeRetired: true })).map(({ logical_path }) => logical_path);
    const state = Object.fromEntries([...(await knowledge.readState("")).keys()].map((key) => [key, null]));
    const kept = forgotten.length > 0 ? REFUSALS.put(forgotten) : {};
    await knowledge.commit({ erase, state: { ...state, ...kept }, scrub: true });
    return forgotten.length > 0;
  });
}
