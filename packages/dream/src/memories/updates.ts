import { restsOnPerson } from "../core/changes.ts";
import { findConflicts, oldestFirst } from "../core/conflicts.ts";
import { CHANGES } from "../core/cues/doubts.ts";
import type { ScopedEntry } from "../core/scope.ts";
import type { ScopedKnowledge } from "../project/scoped-knowledge.ts";
import { termsOf, weightOf } from "./terms.ts";

const [SUBJECT_WORDS, HITS] = [3, 12];

/** The entries, each after the latest other one that may outdate it, so that an old value is never given alone. */
export async function withUpdates(
  knowledge: Pick<ScopedKnowledge, "search">,
  entries: ScopedEntry[],
): Promise<ScopedEntry[]> {
  const found = new Map<string, ScopedEntry>();
  for (const entry of entries) {
    for (const each of [(await findUpdate(knowledge, entry)) ?? [], entry].flat())
      found.set(`${each.scope} ${each.logical_path}`, each);
  }
  return [...found.values()];
}

async function findUpdate(
  knowledge: Pick<ScopedKnowledge, "search">,
  entry: ScopedEntry,
): Promise<ScopedEntry | undefined> {
  const opening = [...termsOf(entry.content)].slice(0, SUBJECT_WORDS);
  const [subject = ""] = opening.find(([term]) => weightOf(term) === 1) ?? [];
  const hits = await knowledge.search(opening.map(([, word]) => word).join(" "), { limit: HITS, anyWord: true });
  return hits
    .filter((hit) => hit.kind !== "reflection" && oldestFirst(entry, hit) < 0)
    .filter((hit) => restsOnPerson(hit) || !restsOnPerson(entry))
    .filter(
      (hit) =>
        (CHANGES.test(hit.content) && termsOf(hit.content).has(subject)) || findConflicts([entry, hit]).length > 0,
    )
    .sort(oldestFirst)
    .at(-1);
}
