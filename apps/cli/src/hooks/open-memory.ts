import { existsSync } from "node:fs";
import type { ChooseOptions, chooseMemories } from "@botholomew/dream/memories";
import { type KnowledgeStore, openKnowledge } from "@botholomew/knowledge";
import type { Config } from "../config/read.ts";
import { knowledgeLocation, userMemoryDir, userStore } from "../locations.ts";
import { readProjectId } from "../project-id.ts";
import type { FoundProject } from "../projects/registered.ts";
import { teamCacheOf } from "./guard-cache.ts";

export type Source = Parameters<typeof chooseMemories>[0];

/** Opens the knowledge stores alone. A whole project would also load what reads threads and prompts. */
export async function withMemory<T>(
  { filesDir, id, worktreeDir, explicit, config }: Omit<FoundProject, "kind"> & { config: Config },
  embedder: ChooseOptions["embedder"],
  use: (source: Source) => Promise<T>,
): Promise<T> {
  const opened: KnowledgeStore[] = [];
  const open = async (location: string, projectId: string): Promise<KnowledgeStore> => {
    const store = await openKnowledge({ location, project: { id: projectId, name: "" }, embedder });
    opened.push(store);
    return store;
  };
  try {
    const usersId = existsSync(userStore()) ? readProjectId(userMemoryDir()) : null;
    const user = usersId === null ? null : { knowledge: await open(userStore(), usersId) };
    const knowledge = await open(knowledgeLocation(filesDir, config), id);
    const team = explicit ? { teamDir: worktreeDir, teamCache: teamCacheOf(worktreeDir) } : {};
    return await use({ knowledge, ...team, embedder, user: { find: async () => user }, now: () => new Date() });
  } finally {
    for (const store of opened) await store.close();
  }
}
