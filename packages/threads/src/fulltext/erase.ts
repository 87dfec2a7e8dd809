import type { CacheFolder } from "../cache/folder.ts";
import { readSettledStamp } from "../files/stamp.ts";
import type { ThreadFile } from "../files/thread-file.ts";
import { INDEX_FILE, INDEX_PREFIX } from "./schema.ts";

/** Leaves no word of a thread's earlier text in any index, after its file was rewritten or deleted. */
export async function eraseFromIndex(cache: CacheFolder, thread: ThreadFile): Promise<void> {
  const file = cache.find(INDEX_FILE);
  const scrubbed = file !== null && (await scrub(file, thread));
  cache.erase(INDEX_PREFIX, { except: scrubbed ? INDEX_FILE : undefined });
}

async function scrub(file: string, thread: ThreadFile): Promise<boolean> {
  try {
    const [{ withIndexAt }, { isCurrent, removeThread }] = await Promise.all([
      import("./database.ts"),
      import("./update.ts"),
    ]);
    withIndexAt(file, (index): void => {
      index.transaction((): void => {
        if (!isCurrent(index, thread.id, readSettledStamp(thread, Date.now()))) removeThread(index, thread.id);
      });
      if (index.query("SELECT 1 FROM leftovers").length === 0) return;
      // Deleting only marks a row's words. Merging drops them, and VACUUM drops the pages that held them.
      index.execute("INSERT INTO parts (parts) VALUES ('optimize'); VACUUM; DELETE FROM leftovers");
    });
    return true;
  } catch {
    // Whatever stopped it, deleting the whole index does the job.
    return false;
  }
}
