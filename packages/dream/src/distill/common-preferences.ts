import { type EntryChange, entryItems, type Item, isRule, restsOnPerson } from "../core/changes.ts";
import { newestFromPerson } from "../core/evidence.ts";
import { keywordsOf, resemble } from "../core/likeness.ts";
import { isUsers } from "../core/scope.ts";
import type { VerifiedSuggestion } from "../core/suggestions.ts";
import type { ProjectReader } from "../project/open.ts";
import { isAnothers } from "../project/user-memory.ts";
import type { DroppedStatements } from "./dropped.ts";

const SCORE = 0.8;

/** A suggestion for the user's memory for each rule among `items` that another project in the store has too. */
export async function suggestCommonRules(
  project: ProjectReader,
  items: Item[],
  dropped: DroppedStatements,
): Promise<VerifiedSuggestion[]> {
  if (!project.user) return [];
  const latest = new Map(entryItems(items).map(({ change }) => [change.logical_path, change]));
  const suggestions: VerifiedSuggestion[] = [];
  for (const change of [...latest.values()].filter(isProjectRule)) {
    const { logical_path, content, evidence } = change;
    if (!(await isHeldElsewhere(project, content)) || (await isAnothers(project, { scope: "user", evidence })))
      continue;
    if (await dropped.includes(change, newestFromPerson(evidence), "suggestion")) continue;
    const kind = change.kind === "instruction" ? "instruction" : "preference";
    suggestions.push({ logical_path, kind, content, evidence, scope: "user", score: SCORE, replaces: null });
  }
  return suggestions;
}

function isProjectRule(change: EntryChange): boolean {
  return isRule(change) && !isUsers(change) && change.action !== "retired" && change.evidence.length > 0;
}

async function isHeldElsewhere({ id, knowledge }: ProjectReader, content: string): Promise<boolean> {
  const hits = await knowledge.search(content, { allProjects: true, anyWord: true, limit: 10 });
  const keywords = keywordsOf(content);
  return hits.some(
    (entry) => entry.project !== id && restsOnPerson(entry) && resemble(keywords, keywordsOf(entry.content)),
  );
}
