import { hasResultCode, readRows, SQLITE } from "@botholomew/base";
import { DatabaseSync, type StatementSyncInstance } from "@photostructure/sqlite";
import type { CacheFolder } from "../cache/folder.ts";
import { INDEX_FILE, INDEX_PREFIX, SCHEMA } from "./schema.ts";

const [BUSY_TIMEOUT_MS, BRIEF_TIMEOUT_MS] = [60_000, 250];
/** SQLite's name for a private database that is deleted on closing. */
const TEMPORARY = "";
/** The general code is what a missing table or column gives. */
const DAMAGED = [SQLITE.CORRUPT, SQLITE.NOTADB, SQLITE.ERROR];
const UNAVAILABLE = [SQLITE.BUSY, SQLITE.PERM, SQLITE.READONLY, SQLITE.CANTOPEN, SQLITE.FULL, SQLITE.IOERR];

type Parameter = string | number | Uint8Array | null;

/** The index of words and vectors. This is the only file that knows the driver. */
export class Index {
  readonly #driver: InstanceType<typeof DatabaseSync>;
  /** Reused, since each statement holds its last parameters in memory until it is garbage collected. */
  readonly #statements = new Map<string, StatementSyncInstance>();

  constructor(file: string, timeout: number = BUSY_TIMEOUT_MS) {
    this.#driver = new DatabaseSync(file, { timeout });
  }

  /** Only a SELECT may give more than one row. */
  query<Row>(sql: string, ...parameters: Parameter[]): Row[] {
    const statement = this.#statements.get(sql) ?? this.#driver.prepare(sql);
    this.#statements.set(sql, statement);
    return readRows(this.#driver, statement, parameters);
  }

  execute(sql: string): void {
    this.#driver.exec(sql);
  }

  /** One process writes at a time, and a killed one's work is rolled back by the next. */
  transaction(work: () => void): void {
    this.execute("BEGIN IMMEDIATE");
    work();
    this.execute("COMMIT");
  }

  close(): void {
    // The driver keeps a closed connection, and its locks, until its statements are garbage collected.
    if (this.#driver.isTransaction) this.execute("ROLLBACK");
    this.#driver.close();
  }
}

/**
 * Runs `use` on the project's index, and again on a new one if that is damaged. A temporary index stands in where the
 * project's cannot be had. Any other error is thrown as it is.
 */
export async function withIndex<T>(cache: CacheFolder, use: (index: Index) => Promise<T>): Promise<T> {
  for (let attempt = 0; attempt < 2; attempt++) {
    const file = tryLocate(cache);
    if (file === null) break;
    try {
      return await withIndexAt(file, use);
    } catch (error) {
      if (hasResultCode(error, ...UNAVAILABLE)) break;
      if (!hasResultCode(error, ...DAMAGED)) throw error;
      if (!tryErase(cache)) break;
    }
  }
  return withIndexAt(TEMPORARY, use);
}

export async function withIndexAt<T>(file: string, use: (index: Index) => Promise<T>): Promise<T> {
  const index = new Index(file);
  try {
    if (index.query("SELECT 1 FROM sqlite_schema LIMIT 1").length === 0) index.transaction(() => index.execute(SCHEMA));
    return await use(index);
  } finally {
    index.close();
  }
}

/** Runs `use` on the index as it stands. Null if there is none, or it is damaged or busy: nothing is built or waited for. */
export function peekAtIndex<T>(cache: CacheFolder, use: (index: Index) => T): T | null {
  const file = cache.find(INDEX_FILE);
  let index: Index | undefined;
  try {
    index = file === null ? undefined : new Index(file, BRIEF_TIMEOUT_MS);
    return index ? use(index) : null;
  } catch (error) {
    if (hasResultCode(error, ...DAMAGED, ...UNAVAILABLE)) return null;
    throw error;
  } finally {
    index?.close();
  }
}

/** A blob as 32-bit numbers, in a buffer of their own. */
export function wordsOfBlob(blob: Uint8Array): Uint32Array {
  const isWhole = blob.byteLength === blob.buffer.byteLength;
  return new Uint32Array(isWhole ? blob.buffer : new Uint8Array(blob).buffer, 0, blob.length >> 2);
}

function tryLocate(cache: CacheFolder): string | null {
  try {
    // An index in another format may hold words that have since been erased.
    cache.erase(INDEX_PREFIX, { except: INDEX_FILE });
    return cache.find(INDEX_FILE) ?? cache.prepare(INDEX_FILE);
  } catch {
    return null;
  }
}

function tryErase(cache: CacheFolder): boolean {
  try {
    cache.erase(INDEX_PREFIX);
    return true;
  } catch {
    return false;
  }
}
