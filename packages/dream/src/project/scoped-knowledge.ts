import type { Entry, KnowledgeReader, ListOptions } from "@botholomew/knowledge";
import { isCurrent } from "../core/changes.ts";
import type { Scope, ScopedEntry } from "../core/scope.ts";
import { compareText } from "../core/text.ts";
import { DEFAULT_HITS, takeTurns } from "./hits.ts";
import { readTeam, type TeamSource } from "./team/team.ts";
import { withTeam } from "./team/with-team.ts";

export interface ScopedKnowledge extends KnowledgeReader {
  read(...args: Parameters<KnowledgeReader["read"]>): Promise<ScopedEntry | null>;
  list(...args: Parameters<KnowledgeReader["list"]>): Promise<ScopedEntry[]>;
  /** As `list`, but each scope has the limit to itself, and keeps its order. The project's come first. */
  listEach(options: ListOptions): Promise<ScopedEntry[]>;
  search(...args: Parameters<KnowledgeReader["search"]>): Promise<ScopedEntry[]>;
  versions(logicalPath: string): Promise<ScopedEntry[]>;
}

export interface Scopes extends TeamSource {
  user?: { find(): Promise<{ knowledge: KnowledgeReader } | null> };
}

type Lookup = (store: KnowledgeReader) => Promise<Entry[]>;

/**
 * The project's entries, its team's and the user's as one, or those of the `only` scope named. Where both have a current entry at a
 * path, the project's hides the user's.
 */
export function scopedKnowledge(project: Scopes, only?: Scope): ScopedKnowledge {
  async function lookUp(scope: Scope, lookup: Lookup): Promise<ScopedEntry[]> {
    if (only && only !== scope) return [];
    const store = scope === "user" ? (await project.user?.find())?.knowledge : knownIn(project);
    return store ? (await lookup(store)).map((entry) => ({ ...entry, scope })) : [];
  }
  async function lookUpBoth(lookup: Lookup, { allProjects }: ListOptions): Promise<[ScopedEntry[], ScopedEntry[]]> {
    const users: ScopedEntry[] = [];
    for (const entry of await lookUp("user", lookup))
      if (only || allProjects || !isCurrent(await project.knowledge.read(entry.logical_path))) users.push(entry);
    return [await lookUp("project", lookup), users];
  }
  const listEach = async (options: ListOptions): Promise<ScopedEntry[]> =>
    (await lookUpBoth((store) => store.list(options), options)).flat();
  const atPath = async (path: string, lookup: Lookup): Promise<ScopedEntry[]> =>
    lookUp(only ?? (await scopeOf(project, path)), lookup);

  return {
    async read(path, options) {
      const [entry] = await atPath(path, async (store) => [(await store.read(path, options)) ?? []].flat());
      return entry ?? null;
    },
    versions: (path) => atPath(path, (store) => store.versions(path)),
    listEach,
    async list(options = {}) {
      return (await listEach(options))
        .sort((a, b) => compareText(a.logical_path, b.logical_path))
        .slice(0, options.limit);
    },
    async search(query, options = {}) {
      const ranked = await lookUpBoth((store) => store.search(query, options), options);
      return takeTurns(ranked).slice(0, options.limit ?? DEFAULT_HITS);
    },
  };
}

/** The store's entries, and the team's as they are now. */
export function knownIn(project: TeamSource): KnowledgeReader {
  return withTeam(project.knowledge, readTeam(project));
}

/** Which scope a path means when none is named: the one in which it is current, else in which it ever was. */
export async function scopeOf(project: Scopes, logicalPath: string): Promise<Scope> {
  const own = await knownIn(project).read(logicalPath);
  if (isCurrent(own)) return "project";
  const users = await (await project.user?.find())?.knowledge.read(logicalPath);
  return isCurrent(users) || (users && !own) ? "user" : "project";
}
