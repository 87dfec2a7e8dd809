import { realpathSync } from "node:fs";
import path from "node:path";
import { codeOf } from "@botholomew/base";
import type { Release } from "../database/database.ts";
import { openConnection } from "./connection.ts";

/** The lock is a write transaction left open on an empty side file, so the system frees it when its holder dies. */
export async function tryFileLock(storeFile: string, projectId: string): Promise<Release | null> {
  // A hook takes no lock, and is spared loading this.
  const { createHash } = await import("node:crypto");
  const name = createHash("sha256").update(projectId).digest("hex").slice(0, 32);
  const connection = openConnection(path.join(`${realpathSync(storeFile)}-locks`, name), 0);
  try {
    await connection.query("PRAGMA journal_mode = MEMORY");
    // With EXCLUSIVE, two that ask at the same instant can both be refused.
    await connection.query("BEGIN IMMEDIATE");
    return async (): Promise<void> => connection.close();
  } catch (error) {
    connection.close();
    if (codeOf(error) === "store_busy") return null;
    throw error;
  }
}
