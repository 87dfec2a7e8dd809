import type { DatabaseSyncInstance, StatementSyncInstance } from "@photostructure/sqlite";
import type { Parameter } from "../database/database.ts";

const REPLAYS = 3;

/**
 * Runs a statement so that a failure carries SQLite's result code, which the driver's `get` reports and its `all` drops.
 * Only a SELECT may give more than one row.
 */
export function readRows<Row>(
  driver: DatabaseSyncInstance,
  statement: StatementSyncInstance,
  parameters: Parameter[],
): Row[] {
  const sql = statement.sourceSQL;
  if (!/^\s*(?:SELECT|WITH)\b/.test(sql)) {
    const row = statement.get(...parameters);
    return row ? [row] : [];
  }
  const { isTransaction } = driver;
  for (let replays = 0; ; replays++) {
    try {
      return statement.all(...parameters);
    } catch (error) {
      // Reads the same rows in one step. If that works, the cause has passed, as another process's lock does.
      driver.prepare(`WITH replay AS MATERIALIZED (${sql}) SELECT count(*) FROM replay`).get(...parameters);
      if (replays === REPLAYS || driver.isTransaction !== isTransaction) throw error;
    }
  }
}
