import { KnowledgeError } from "../errors.ts";
import { type Connection, PATIENCE_MS, pause } from "./connection.ts";

/** The index keeps deleted words until it is rebuilt. The debt is recorded so that a crash cannot cancel it. */
export async function prepareScrub(connection: Connection): Promise<void> {
  await connection.query("INSERT INTO search (search) VALUES ('rebuild')");
  await connection.query("INSERT INTO scrubs_owed DEFAULT VALUES");
}

/** If a scrub is owed, rewrites the file from its live rows and empties the write-ahead log. */
export async function scrub(connection: Connection, file: string): Promise<void> {
  const [owed] = await connection.query<{ id: number }>("SELECT id FROM scrubs_owed ORDER BY id DESC LIMIT 1");
  if (!owed) return;
  // `secure_delete` is not enough: it misses the copies left behind when pages are rebalanced.
  await connection.query("VACUUM");
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await truncateLog(connection))) {
    if (performance.now() >= deadline) {
      const message = `Erased text is still in ${file}, because another process is reading it.`;
      throw new KnowledgeError("store_busy", message, {
        hint: "The change is made. The file is cleaned when it is next opened after that process has finished.",
      });
    }
    await pause();
  }
  await connection.query("DELETE FROM scrubs_owed WHERE id <= ?", [owed.id]);
}

async function truncateLog(connection: Connection): Promise<boolean> {
  const [result] = await connection.query<{ busy: number }>("PRAGMA wal_checkpoint(TRUNCATE)");
  return result?.busy === 0;
}
