import type { CacheFolder } from "../cache/folder.ts";
import type { ThreadFile } from "../files/thread-file.ts";
import { INDEX_FILE, INDEX_PREFIX } from "./schema.ts";

/** Leaves no term or vector of a thread's earlier text in any index, after its file was rewritten or deleted. */
export async function eraseFromIndex(cache: CacheFolder, thread: ThreadFile): Promise<void> {
  const file = cache.find(INDEX_FILE);
  const scrubbed = file !== null && (await scrub(file, thread));
  cache.erase(INDEX_PREFIX, { except: scrubbed ? INDEX_FILE : undefined });
}

async function scrub(file: string, thread: ThreadFile): Promise<boolean> {
  try {
    const [{ withIndexAt }, { removeThreads }] = await Promise.all([import("./database.ts"), import("./update.ts")]);
    await withIndexAt(file, async (index): Promise<void> => {
      index.transaction((): void => removeThreads(index, [thread.id]));
      // Deleted rows stay in free pages until VACUUM drops those.
      if (index.query("SELECT 1 FROM leftovers").length > 0) index.execute("VACUUM; DELETE FROM leftovers");
    });
    return true;
  } catch {
    // Whatever stopped it, deleting the whole index does the job.
    return false;
  }
}
