export type Parameter = string | number | Uint8Array | null;

/** A condition on `entries`, with a `?` for each parameter. */
export interface Filter {
  sql: string;
  parameters: Parameter[];
}

export interface EntryKey {
  project: string;
  logical_path: string;
}

export interface EntryId extends EntryKey {
  id: number;
}

/** Runs `work` once the calls before it have finished with the connection. */
export type Turn = <T>(work: (database: Database) => Promise<T>) => Promise<T>;

export type Release = () => Promise<void>;

/**
 * One connection, and all that differs between back ends. Both have the tables `projects`, `versions`, `entries` (each
 * path's latest version), `vectors` and `state`. Every failure is a `KnowledgeError`. Callers take turns.
 */
export interface Database {
  /** Runs one statement, with a `?` for each parameter. */
  query<Row>(sql: string, parameters?: Parameter[]): Promise<Row[]>;
  /** Starts a transaction. One that reads sees a single moment throughout. */
  begin(purpose: "read" | "write"): Promise<void>;
  /** Sets the words by which a row of `entries` is found. */
  index(entryId: number, words: string[]): Promise<void>;
  /** The entries that pass the filter and hold any of the words, best first. */
  rank(words: string[], filter: Filter, limit: number): Promise<EntryId[]>;
  /** Keeps the vector of the entry that passes the filter, which may also name its latest version's columns. */
  saveVector(model: string, vector: Float32Array, entry: Filter): Promise<void>;
  /** The entries that pass the filter and have a vector of that model, by its cosine with this one, highest first. */
  nearest(
    model: string,
    vector: Float32Array,
    filter: Filter,
    limit: number,
  ): Promise<(EntryId & { likeness: number })[]>;
  /** Called inside a transaction whose old text must leave no trace. */
  prepareScrub(): Promise<void>;
  /** Called once that transaction has committed. */
  scrub(): Promise<void>;
  /** Null if another connection holds the project's lock. */
  tryLock(projectId: string): Promise<Release | null>;
  close(): Promise<void>;
}

export async function inTransaction<T>(
  database: Pick<Database, "begin" | "query">,
  purpose: "read" | "write",
  work: () => Promise<T>,
): Promise<T> {
  await database.begin(purpose);
  try {
    const result = await work();
    await database.query("COMMIT");
    return result;
  } catch (error) {
    // A full disk or a lost connection has rolled back already, and is the error to report.
    await database.query("ROLLBACK").catch((): void => {});
    throw error;
  }
}
