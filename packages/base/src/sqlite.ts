import { propertyOf } from "./errors.ts";

/** SQLite's primary result codes, as https://sqlite.org/rescode.html lists them. */
export const SQLITE = {
  ERROR: 1,
  PERM: 3,
  BUSY: 5,
  READONLY: 8,
  IOERR: 10,
  CORRUPT: 11,
  FULL: 13,
  CANTOPEN: 14,
  NOTADB: 26,
} as const;

/** Whether SQLite failed with one of these codes, or with an extended form of one. */
export function hasResultCode(error: unknown, ...codes: number[]): boolean {
  return codes.includes(Number(propertyOf(error, "errcode")) & 0xff);
}

const REPLAYS = 3;

interface Statement<Row> {
  readonly sourceSQL: string;
  get(...parameters: unknown[]): Row | undefined;
  all(...parameters: unknown[]): Row[];
}

interface Driver {
  readonly isTransaction: boolean;
  prepare(sql: string): Statement<unknown>;
}

/**
 * Runs a statement so that a failure carries SQLite's result code, which the driver's `get` reports and its `all` drops.
 * Only a SELECT may give more than one row.
 */
export function readRows<Row>(driver: Driver, statement: Statement<Row>, parameters: unknown[]): Row[] {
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
