import { closeSync, mkdirSync, openSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { codeOf, hasResultCode, readRows, SQLITE } from "@botholomew/base";
import { DatabaseSync, type StatementSyncInstance } from "@photostructure/sqlite";
import type { Parameter } from "../database/database.ts";
import { explainFailure } from "./failures.ts";

export const IN_MEMORY = ":memory:";
export const PATIENCE_MS = 30_000;

export interface Connection {
  query<Row>(sql: string, parameters?: Parameter[]): Promise<Row[]>;
  close(): void;
}

/** A statement that finds the file busy is tried again for `patienceMs`. */
export function openConnection(file: string, patienceMs: number = PATIENCE_MS): Connection {
  const driver = openDriver(file);
  const statements = new Map<string, StatementSyncInstance>();

  async function query<Row>(sql: string, parameters: Parameter[] = []): Promise<Row[]> {
    const deadline = performance.now() + patienceMs;
    for (;;) {
      try {
        const statement = statements.get(sql) ?? driver.prepare(sql);
        statements.set(sql, statement);
        return readRows(driver, statement, parameters);
      } catch (error) {
        if (!hasResultCode(error, SQLITE.BUSY) || performance.now() >= deadline) throw explainFailure(error, file);
        // SQLite's own busy timeout would block the thread, and with it a holder in this process.
        await pause();
      }
    }
  }

  function close(): void {
    // The driver keeps a closed connection, and its locks, until its statements are garbage collected.
    if (driver.isTransaction) driver.exec("ROLLBACK");
    driver.close();
  }

  return { query, close };
}

/** Short and uneven, so that waiting processes do not collide again. */
export function pause(): Promise<void> {
  return sleep(2 + Math.random() * 20);
}

function openDriver(file: string): InstanceType<typeof DatabaseSync> {
  try {
    if (file !== IN_MEMORY) createPrivateFile(file);
    return new DatabaseSync(file);
  } catch (error) {
    throw explainFailure(error, file);
  }
}

/** SQLite gives its side files the mode of this one. An existing file is not opened: closing it would drop locks. */
function createPrivateFile(file: string): void {
  mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
  try {
    closeSync(openSync(file, "wx", 0o600));
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
}
