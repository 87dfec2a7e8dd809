import type { Entry, KnowledgeReader } from "@botholomew/knowledge";
import { compareText } from "../../core/text.ts";
import { DEFAULT_HITS, takeTurns } from "../hits.ts";
import type { Team } from "./team.ts";

/**
 * A store's entries and the team's as one. An entry of the store's own that says something else than the file at its
 * path stands beside it, since code cannot tell which of the two is right.
 */
export function withTeam(store: KnowledgeReader, reading: Promise<Team>): KnowledgeReader {
  async function read(path: string): Promise<Entry | null> {
    const [team, own] = [await reading, await store.read(path)];
    const shown = own && !team.hides(own) ? own : null;
    const teams = team.entries.find(({ logical_path }) => logical_path === path.normalize("NFC"));
    return teams && (!shown || shown.retired || shown.as_of < teams.as_of) ? teams : shown;
  }
  /** A reflection repeats the words of what was stored on its day. */
  async function isShown(team: Team, hit: Entry): Promise<boolean> {
    for (const [, path = ""] of hit.kind === "reflection" ? hit.content.matchAll(/\(`([^`]+)`\)/g) : [])
      if ((await store.list({ prefix: path, limit: 1 })).some(team.overrules)) return false;
    return !team.hides(hit);
  }
  return {
    async read(path, options) {
      const entry = await read(path);
      return options?.version === undefined || entry?.team ? entry : store.read(path, options);
    },
    async versions(path) {
      const entry = await read(path);
      return entry?.team ? [entry] : store.versions(path);
    },
    async list(options = {}) {
      const { prefix = "", strongestOf, guarded, limit } = options;
      const team = await reading;
      const own = (await store.list({ ...options, limit: limit && limit + team.entries.length })).filter(
        (entry) => !team.hides(entry),
      );
      const teams = team.entries.filter(
        ({ logical_path, kind, guard }) =>
          logical_path.startsWith(prefix) && kind === (strongestOf ?? kind) && (!guarded || guard),
      );
      if (teams.length === 0 || strongestOf) return [...teams.slice(0, limit), ...own.slice(0, limit)];
      return [...own, ...teams].sort((a, b) => compareText(a.logical_path, b.logical_path)).slice(0, limit);
    },
    async search(query, options = {}) {
      const team = await reading;
      const own: Entry[] = [];
      for (const hit of await store.search(query, options)) if (await isShown(team, hit)) own.push(hit);
      return takeTurns([await team.search(query, options), own]).slice(0, options.limit ?? DEFAULT_HITS);
    },
  };
}
