import type { Embedder } from "@botholomew/base";
import { connect } from "./database/connect.ts";
import { type Database, type EntryKey, inTransaction, type Release, type Turn } from "./database/database.ts";
import { countEntries, entryFilter, listEntries, readEntry, readVersions } from "./entries/read.ts";
import { notFound, planMove, planRemoval } from "./entries/retire.ts";
import { amendVersion, claimProject, eraseEntry, writeEntry } from "./entries/write.ts";
import type { Entry } from "./entry.ts";
import { KnowledgeError } from "./errors.ts";
import { parseLogicalPath } from "./logical-path.ts";
import { searchEntries } from "./search/search.ts";
import { embedEntries } from "./search/vectors.ts";
import { readState, writeState } from "./state.ts";
import type {
  EmbedOptions,
  EntryWrite,
  KnowledgeStore,
  ListOptions,
  MoveOptions,
  ProjectIdentity,
  SearchOptions,
  Transaction,
} from "./store.ts";

export interface KnowledgeOptions {
  /** A SQLite file, which is created if need be, `:memory:`, or a postgres:// URL. */
  location: string;
  project: ProjectIdentity;
  /** With one, `search` goes by meaning too. It is given the entries' text as it is stored. */
  embedder?: Embedder;
  now?: () => Date;
}

export async function openKnowledge({ location, project, embedder, now }: KnowledgeOptions): Promise<KnowledgeStore> {
  return new ProjectStore(await connect(location), project, now ?? ((): Date => new Date()), embedder);
}

/** Calls take turns on one connection, each in a transaction of its own. */
class ProjectStore implements KnowledgeStore {
  readonly project: ProjectIdentity;
  readonly #database: Database;
  readonly #now: () => Date;
  readonly #embedder: Embedder | undefined;
  #lastTurn: Promise<unknown> = Promise.resolve();
  readonly #locks = new Map<string, Release>();
  #closing: Promise<void> | null = null;

  constructor(database: Database, project: ProjectIdentity, now: () => Date, embedder?: Embedder) {
    this.project = { id: project.id, name: project.name };
    this.#database = database;
    this.#now = now;
    this.#embedder = embedder;
  }

  read(logicalPath: string, options: { version?: number } = {}): Promise<Entry | null> {
    return this.#reading(() => readEntry(this.#database, this.#key(logicalPath), options.version));
  }

  list(options: ListOptions = {}): Promise<Entry[]> {
    return this.#reading(() => listEntries(this.#database, this.project.id, options));
  }

  search(query: string, options: SearchOptions = {}): Promise<Entry[]> {
    return searchEntries({ turn: this.#turn, project: this.project.id, embedder: this.#embedder }, query, options);
  }

  async embed(options: EmbedOptions = {}): Promise<number> {
    if (!this.#embedder) return this.count();
    return embedEntries(this.#turn, this.#embedder, entryFilter(this.project.id, {}), options);
  }

  versions(logicalPath: string): Promise<Entry[]> {
    return this.#reading(() => readVersions(this.#database, this.#key(logicalPath)));
  }

  count(options: Parameters<KnowledgeStore["count"]>[0] = {}): Promise<number> {
    return this.#turn(() => countEntries(this.#database, this.project.id, options));
  }

  readState(prefix: string): Promise<Map<string, unknown>> {
    return this.#turn(() => readState(this.#database, this.project.id, prefix));
  }

  write(entry: EntryWrite): Promise<Entry> {
    return this.#change(entry.logical_path, async () => [entry]);
  }

  remove(logicalPath: string, options: MoveOptions = {}): Promise<Entry> {
    return this.#change(logicalPath, () => planRemoval(this.#database, this.#key(logicalPath), options));
  }

  move(from: string, to: string, options: MoveOptions = {}): Promise<Entry> {
    return this.#change(to, () => planMove(this.#database, this.#key(from), this.#key(to), options));
  }

  commit({ erase = [], amend = [], writes = [], state = {}, scrub = false }: Transaction): Promise<void> {
    const database = this.#database;
    const mustScrub = scrub || erase.length > 0 || amend.length > 0;
    return this.#turn(async (): Promise<void> => {
      await this.#writing(async (): Promise<void> => {
        for (const logicalPath of erase) await eraseEntry(database, this.#key(logicalPath));
        for (const { logical_path, version, content } of amend) {
          await amendVersion(database, this.#key(logical_path), version, content);
        }
        await this.#writeAll(writes);
        for (const [key, value] of Object.entries(state)) await writeState(database, this.project.id, key, value);
        if (mustScrub) await database.prepareScrub();
      });
      if (mustScrub) await database.scrub();
    });
  }

  tryLock(name?: string): Promise<Release | null> {
    const key = name === undefined ? this.project.id : `${this.project.id}\n${name}`;
    return this.#turn(async (): Promise<Release | null> => {
      const lock = this.#locks.has(key) ? null : await this.#database.tryLock(key);
      if (!lock) return null;
      this.#locks.set(key, lock);
      return async (): Promise<void> => {
        if (!this.#closing) await this.#turn(() => this.#unlock(key, lock));
      };
    });
  }

  close(): Promise<void> {
    this.#closing ??= this.#turn(async (): Promise<void> => {
      for (const [key, lock] of this.#locks) await this.#unlock(key, lock);
      await this.#database.close();
    });
    return this.#closing;
  }

  async #unlock(key: string, lock: Release): Promise<void> {
    if (this.#locks.get(key) !== lock) return;
    this.#locks.delete(key);
    await lock();
  }

  /** Makes the writes that `plan` returns, and answers with the entry then at `logicalPath`. */
  #change(logicalPath: string, plan: () => Promise<EntryWrite[]>): Promise<Entry> {
    return this.#turn(() =>
      this.#writing(async (): Promise<Entry> => {
        await this.#writeAll(await plan());
        const entry = await readEntry(this.#database, this.#key(logicalPath));
        if (!entry) throw notFound(logicalPath);
        return entry;
      }),
    );
  }

  async #writeAll(writes: EntryWrite[]): Promise<void> {
    const time = this.#now().toISOString();
    for (const write of writes) await writeEntry(this.#database, this.project.id, write, time);
  }

  #writing<T>(work: () => Promise<T>): Promise<T> {
    return inTransaction(this.#database, "write", async (): Promise<T> => {
      await claimProject(this.#database, this.project);
      return work();
    });
  }

  #reading<T>(work: () => Promise<T>): Promise<T> {
    return this.#turn(() => inTransaction(this.#database, "read", work));
  }

  readonly #turn: Turn = async <T>(work: (database: Database) => Promise<T>): Promise<T> => {
    if (this.#closing) throw new KnowledgeError("store_closed", "The store is closed.", { hint: "Open it again." });
    const result = this.#lastTurn.then(() => work(this.#database));
    this.#lastTurn = Promise.allSettled([result]);
    return result;
  };

  #key(logicalPath: string): EntryKey {
    return { project: this.project.id, logical_path: parseLogicalPath(logicalPath) };
  }
}
