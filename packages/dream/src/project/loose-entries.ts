import type { Embedder } from "@botholomew/base";
import {
  type Entry,
  type KnowledgeStore,
  openKnowledge,
  type ProjectIdentity,
  type SearchOptions,
} from "@botholomew/knowledge";
import { hidingSecrets } from "./hide-secrets.ts";

/** Entries that no store holds. The first search gives them a small one, so that they are searched just as stored ones are. */
export interface LooseEntries {
  /** Replaces any at the same path. */
  put(entry: Entry): void;
  search(query: string, options?: SearchOptions): Promise<Entry[]>;
  close(): Promise<void>;
}

export function looseEntries(project: ProjectIdentity, embedder: Embedder | undefined): LooseEntries {
  const entries = new Map<string, Entry>();
  const unindexed = new Map<string, Pick<Entry, "logical_path" | "content" | "kind" | "retired">>();
  let opening: Promise<KnowledgeStore> | undefined;
  return {
    put(entry) {
      const { logical_path, content, kind, retired } = entry;
      entries.set(logical_path, entry);
      unindexed.set(logical_path, { logical_path, content, kind, retired });
    },
    async search(query, options) {
      if (entries.size === 0) return [];
      opening ??= openKnowledge({ location: ":memory:", project, embedder: embedder && hidingSecrets(embedder) });
      const index = await opening;
      const writes = [...unindexed.values()];
      unindexed.clear();
      if (writes.length > 0) await index.commit({ writes });
      return (await index.search(query, options)).flatMap((hit) => entries.get(hit.logical_path) ?? []);
    },
    close: async () => (await opening)?.close(),
  };
}
