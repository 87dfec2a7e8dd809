import type { Embedder } from "@botholomew/base";
import type { CacheFolder } from "../cache/folder.ts";
import type { ThreadFolder } from "../files/folder.ts";
import type { Survey } from "../files/survey.ts";
import { withIndex } from "../fulltext/database.ts";
import { updateIndex } from "../fulltext/update.ts";
import { embedPending } from "../meaning/embed.ts";
import { countThreads, listPending } from "../meaning/pending.ts";
import type { IndexOptions } from "../store.ts";

/** What a ranked search searches in. */
export interface Archive {
  folder: ThreadFolder;
  cache: CacheFolder;
  embedder?: Embedder;
}

/** Does now what searches would do bit by bit. Returns how many threads still lack vectors. */
export async function buildIndex(
  { folder, cache, embedder }: Archive,
  options: IndexOptions,
  survey: Survey,
): Promise<number> {
  const deadline = performance.now() + (options.waitMs ?? Number.POSITIVE_INFINITY);
  if (survey.threads.length === 0) return 0;
  return withIndex(cache, async (index): Promise<number> => {
    updateIndex(index, folder, { ...options, survey });
    if (!embedder) return index.query<{ count: number }>("SELECT count(*) AS count FROM threads")[0]?.count ?? 0;
    const goOn = (): boolean => performance.now() < deadline;
    const pending = listPending(index, embedder.id, []);
    return countThreads(await embedPending(pending, { ...options, index, folder, embedder, goOn }));
  });
}
