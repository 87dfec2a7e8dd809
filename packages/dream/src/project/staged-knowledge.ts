import type { Entry, KnowledgeReader } from "@botholomew/knowledge";
import { type ExactWrite, entryAfter, isCurrent } from "../core/changes.ts";
import { compareText, wording } from "../core/text.ts";
import { DEFAULT_HITS, takeTurns } from "./hits.ts";
import { looseEntries } from "./loose-entries.ts";
import type { ProjectReader } from "./open.ts";

/** The entries of a `StagedProject`. */
export interface StagedKnowledge {
  readonly reader: KnowledgeReader;
  stage(write: ExactWrite): Promise<void>;
  /** The current entry that says just this, at whatever path. */
  findTwin(content: string): Promise<Entry | undefined>;
  close(): Promise<void>;
}

export function stageKnowledge(project: ProjectReader, now: string, below?: StagedKnowledge): StagedKnowledge {
  const store: KnowledgeReader = below?.reader ?? project.knowledge;
  const pathByWording = new Map<string, string>();
  const staged = new Map<string, Entry[]>();
  const index = looseEntries(project, project.embedder);

  const newest = (logicalPath: string): Entry[] => staged.get(logicalPath)?.slice(-1) ?? [];
  const unshadowed = (entry: Entry): boolean => entry.project !== project.id || !staged.has(entry.logical_path);

  const reader: KnowledgeReader = {
    read: async (logicalPath, options) =>
      staged.get(logicalPath)?.findLast(({ version }) => version === (options?.version ?? version)) ??
      store.read(logicalPath, options),
    versions: async (logicalPath) => [...(await store.versions(logicalPath)), ...(staged.get(logicalPath) ?? [])],
    async list({ limit, ...options } = {}) {
      const stored = await store.list({ ...options, limit: limit && limit + staged.size });
      const drafts = [...staged.keys()]
        .flatMap(newest)
        .filter(
          (entry) => entry.logical_path.startsWith(options.prefix ?? "") && (options.includeRetired || !entry.retired),
        );
      return [...stored.filter(unshadowed), ...drafts]
        .sort((a, b) => compareText(a.logical_path, b.logical_path))
        .slice(0, limit);
    },
    async search(query, asked = {}) {
      // An engine looks for whatever a new fact might touch, and judges the hits itself.
      const options = { anyWord: true, ...asked };
      const limit = options.limit ?? DEFAULT_HITS;
      const stored = await store.search(query, { ...options, limit: staged.size > 0 ? 2 * limit : limit });
      return takeTurns([await index.search(query, options), stored.filter(unshadowed)]).slice(0, limit);
    },
  };

  return {
    reader,
    async stage(write) {
      const { logical_path, restores } = write;
      const previous = restores === 0 ? null : await reader.read(logical_path, { version: restores ?? undefined });
      const entry = entryAfter(previous, write, project, now);
      staged.set(logical_path, [...(staged.get(logical_path) ?? []), entry]);
      index.put(entry);
      if (!write.retired) pathByWording.set(wording(write.content), logical_path);
    },
    async findTwin(content) {
      const isTwin = (entry?: Entry): boolean =>
        isCurrent(entry) && entry.kind !== "reflection" && wording(entry.content) === wording(content);
      const own = newest(pathByWording.get(wording(content)) ?? "").find(isTwin);
      if (own) return own;
      const hits = below ? [await below.findTwin(content)] : await store.search(content, { limit: 6, anyWord: true });
      return hits.find((entry) => entry && isTwin(entry) && unshadowed(entry));
    },
    close: index.close,
  };
}
