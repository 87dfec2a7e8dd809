import { setTimeout as sleep } from "node:timers/promises";
import { hasResultCode, type Json, messageOf, SQLITE } from "@botholomew/base";

const BUSY_TIMEOUT_MS = 5000;
const LOCK_POLL_MS = 25;

/** Gives one row at a time, so that a long session is never in memory whole. */
export type Query = (sql: string, ...parameters: string[]) => Iterable<Json>;

/** Opens another tool's database read-only, for as short a time as `read` takes. */
export async function readDatabase<T>(file: string, read: (query: Query) => T | Promise<T>): Promise<T> {
  const { DatabaseSync } = await import("@photostructure/sqlite");
  const database = new DatabaseSync(file, { readOnly: true, timeout: BUSY_TIMEOUT_MS });
  try {
    return await read(function* (sql: string, ...parameters: string[]): Generator<Json> {
      const statement = database.prepare(sql);
      yield* statement.iterate(...parameters);
    });
  } catch (cause) {
    throw new Error(`${file} is not the database expected: ${messageOf(cause)}`, { cause });
  } finally {
    database.close();
  }
}

export function columnsOf(query: Query, table: string): unknown[] {
  return Array.from(query("SELECT name FROM pragma_table_info(?)", table), (column: Json): unknown => column.name);
}

/** Null unless the column holds a BLOB. */
export function bytesOf(value: unknown): Buffer | null {
  return ArrayBuffer.isView(value) ? Buffer.from(value.buffer, value.byteOffset, value.byteLength) : null;
}

/** Waits for the lock. It is a write transaction left open, so the system frees it when its holder dies. */
export async function takeLock(file: string, signal?: AbortSignal): Promise<() => void> {
  const { DatabaseSync } = await import("@photostructure/sqlite");
  const database = new DatabaseSync(file);
  try {
    for (;;) {
      try {
        database.exec("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE");
        return (): void => database.close();
      } catch (error) {
        if (!hasResultCode(error, SQLITE.BUSY)) throw error;
        await sleep(LOCK_POLL_MS, undefined, { signal });
      }
    }
  } catch (error) {
    database.close();
    throw error;
  }
}
