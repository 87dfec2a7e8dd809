import path from "node:path";
import type { Database, EntryId, Filter, Release } from "../database/database.ts";
import { type Connection, IN_MEMORY, openConnection } from "./connection.ts";
import { tryFileLock } from "./lock.ts";
import { migrate } from "./schema.ts";
import { prepareScrub, scrub } from "./scrub.ts";
import { describeVectors } from "./vectors.ts";

export async function openSqlite(location: string): Promise<Database> {
  const file = location === IN_MEMORY ? location : path.resolve(location);
  const connection = openConnection(file);
  const database = describeDatabase(connection, file);
  try {
    await migrate(database, file);
  } catch (error) {
    connection.close();
    throw error;
  }
  // A scrub that was cut short stays owed if it fails again, and must not keep the store from being read.
  await database.scrub().catch((): void => {});
  return database;
}

function describeDatabase(connection: Connection, file: string): Database {
  const { query } = connection;
  return {
    query,
    ...describeVectors(connection),
    async begin(purpose: "read" | "write"): Promise<void> {
      await query(purpose === "write" ? "BEGIN IMMEDIATE" : "BEGIN");
    },
    async index(entryId: number, words: string[]): Promise<void> {
      await query("DELETE FROM search WHERE rowid = ?", [entryId]);
      if (words.length > 0) await query("INSERT INTO search (rowid, words) VALUES (?, ?)", [entryId, words.join(" ")]);
    },
    rank(words: string[], filter: Filter, limit: number): Promise<EntryId[]> {
      const anyWord = words.map((word): string => `"${word}"`).join(" OR ");
      return query(
        `SELECT id, project, logical_path FROM search CROSS JOIN entries ON entries.id = search.rowid
         WHERE search MATCH ? AND ${filter.sql} ORDER BY bm25(search), logical_path, project LIMIT ?`,
        [anyWord, ...filter.parameters, limit],
      );
    },
    prepareScrub: (): Promise<void> => prepareScrub(connection),
    scrub: (): Promise<void> => scrub(connection, file),
    async tryLock(projectId: string): Promise<Release | null> {
      // No other connection can reach a store in memory.
      return file === IN_MEMORY ? async (): Promise<void> => {} : tryFileLock(file, projectId);
    },
    async close(): Promise<void> {
      // The log is durable, so a checkpoint that fails loses nothing.
      await query("PRAGMA wal_checkpoint(TRUNCATE)").catch((): void => {});
      connection.close();
    },
  };
}
