import type { KnowledgeReader } from "@botholomew/knowledge";
import { isUsers, type ScopedEntry } from "../core/scope.ts";
import type { Suggestion } from "../core/suggestions.ts";
import {
  bestFirst,
  findWithdrawn,
  type SavedSuggestion,
  type SuggestionPart,
  suggestionOf,
  unsettled,
  withParts,
} from "../core/suggestions.ts";
import type { Project, ProjectReader } from "./open.ts";
import { readWaiting } from "./records.ts";
import { scopedKnowledge } from "./scoped-knowledge.ts";
import { readTeam } from "./team/team.ts";
import { withTeam } from "./team/with-team.ts";
import { isAnothers } from "./user-memory.ts";

/** What waits, best first, without any that a person's own write has settled since the last dream. */
export async function readSuggestions(
  project: ProjectReader,
): Promise<{ saved: SavedSuggestion; shown: Suggestion }[]> {
  const waiting = [];
  let entries: ScopedEntry[] | undefined;
  for (const saved of await readUnsettled(project)) {
    const shown = suggestionOf(saved);
    if (await isAnothers(project, shown)) continue;
    if (shown.retires) {
      entries ??= await scopedKnowledge(project).list();
      const entry = findWithdrawn(
        shown,
        entries.filter((each) => !each.team && isUsers(each) === isUsers(shown)),
      );
      if (!entry) continue;
      const { logical_path, kind, content } = entry;
      Object.assign(shown, { logical_path, kind, content, retires: logical_path });
    }
    waiting.push({ saved, shown });
  }
  return waiting;
}

/** The same, with those that are for another person's own memory. */
export async function readUnsettled(project: ProjectReader): Promise<SavedSuggestion[]> {
  return waitingAfter(project, await readWaiting(project.knowledge, "suggestion"), [], project.knowledge);
}

/** What would wait, best first, once `parts` are added and the entries are as in `knowledge`. */
export async function waitingAfter(
  project: ProjectReader,
  saved: SavedSuggestion[],
  parts: SuggestionPart[],
  knowledge: KnowledgeReader,
): Promise<SavedSuggestion[]> {
  if (saved.length + parts.length === 0) return [];
  const stores = [withTeam(knowledge, readTeam(project)), (await project.user?.find())?.knowledge];
  const [own = [], users = []] = await Promise.all(stores.map((store) => store?.list({ includeRetired: true }) ?? []));
  const now = project.now().toISOString();
  const all = withParts(saved, parts);
  // That this project holds a fact does not settle whether it is for all projects.
  const forUser = all.filter((each) => isUsers(suggestionOf(each)));
  const forProject = all.filter((each) => !forUser.includes(each));
  return bestFirst([
    ...unsettled(forUser, [...own.filter((entry) => entry.retired), ...users], now),
    ...unsettled(forProject, [...own, ...users], now),
  ]);
}

/** What engines were not sure of, best first. */
export async function listSuggestions(project: Project): Promise<Suggestion[]> {
  return (await readSuggestions(project)).map(({ shown }) => shown);
}
