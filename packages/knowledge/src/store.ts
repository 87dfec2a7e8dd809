import type { Entry, EntryKind, Evidence } from "./entry.ts";
import type { StoredGuard } from "./guard.ts";

export interface ProjectIdentity {
  id: string;
  name: string;
}

export interface EntryWrite {
  logical_path: string;
  content: string;
  /** The write fails with `version_conflict` unless this is the latest version, retired or not. 0 means none. */
  expected_version?: number;
  /** The previous version's by default, else `fact`. */
  kind?: EntryKind;
  retired?: boolean;
  expires?: string | null;
  /** None by default, whatever the previous version had. */
  guard?: StoredGuard;
  /** Now by default. */
  as_of?: string;
  /** `person` by default. */
  author?: Entry["author"];
  change_note?: string | null;
  restores?: number | null;
  /** Only what this version adds. */
  evidence?: Evidence[];
}

/** All of it happens or none does: first `erase`, then `amend`, then `writes` in order, then `state`. */
export interface Transaction {
  writes?: EntryWrite[];
  /** JSON values by key. Null deletes the key. */
  state?: Record<string, unknown>;
  /** Paths to remove from every version and the search index, leaving no trace in the store's files. */
  erase?: string[];
  /** Past versions whose text is replaced in place, as thoroughly as by `erase`. */
  amend?: { logical_path: string; version: number; content: string }[];
  /** Leaves no trace of the values that `state` replaces, as `erase` and `amend` do by themselves. */
  scrub?: boolean;
}

export interface ListOptions {
  prefix?: string;
  includeRetired?: boolean;
  allProjects?: boolean;
  /** For `list`: only those that have a guard. */
  guarded?: boolean;
  /** For `list`: only this kind, and those said or revised most often first. */
  strongestOf?: EntryKind;
  /** For `list`: only those whose latest version was written after this ISO time, and those said last first. */
  writtenAfter?: string;
  limit?: number;
}

export interface EmbedOptions {
  /** The longest to spend on giving entries their vectors. A search spends ten seconds at most by default. */
  waitMs?: number;
  signal?: AbortSignal;
  onProgress?: (done: number, total: number) => void;
}

export interface SearchOptions extends Omit<ListOptions, "includeRetired">, EmbedOptions {
  /** Goes by words alone, and gives every entry that holds any of them, however little it has to do with the query. */
  anyWord?: boolean;
  /** Called if that many entries have no vector yet, and so could be found by their words only. */
  onPartial?: (entries: number) => void;
}

export type MoveOptions = Pick<EntryWrite, "author" | "change_note" | "expected_version">;

export interface KnowledgeReader {
  /** The latest version, retired or not, unless one is named. Null if there is none. */
  read(logicalPath: string, options?: { version?: number }): Promise<Entry | null>;
  /** Latest versions, in order of path. */
  list(options?: ListOptions): Promise<Entry[]>;
  /** Current entries that bear on the query, by words and, with an embedder, by meaning. Best first, 10 by default. */
  search(query: string, options?: SearchOptions): Promise<Entry[]>;
  /** Oldest first. */
  versions(logicalPath: string): Promise<Entry[]>;
}

/** One project's view of a store. */
export interface KnowledgeStore extends KnowledgeReader {
  readonly project: ProjectIdentity;
  /** How many entries are current. */
  count(options?: { prefix?: string; kind?: EntryKind }): Promise<number>;
  /** Makes the vectors that searches would make bit by bit. Returns how many entries still have none. */
  embed(options?: EmbedOptions): Promise<number>;
  write(entry: EntryWrite): Promise<Entry>;
  /** Retires the entry. Its history stays. */
  remove(logicalPath: string, options?: MoveOptions): Promise<Entry>;
  /** Writes the entry, with its evidence, at a path that has no current entry, and retires the old path. */
  move(from: string, to: string, options?: MoveOptions): Promise<Entry>;
  commit(transaction: Transaction): Promise<void>;
  /** The project's opaque JSON values whose keys start with `prefix`, in order of key. */
  readState(prefix: string): Promise<Map<string, unknown>>;
  /**
   * Takes the project's lock and returns the function that releases it, or null if it is held elsewhere, even by
   * this process. The lock dies with its holder. Each `name` is a further lock of the project.
   */
  tryLock(name?: string): Promise<(() => Promise<void>) | null>;
  close(): Promise<void>;
}
