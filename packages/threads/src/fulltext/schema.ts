import { MESSAGE_KINDS, type Message, ROLES } from "../thread.ts";

export const INDEX_PREFIX = "thread-index";
export const INDEX_FILE = `${INDEX_PREFIX}-v4.sqlite`;

/** How much a term weighs in a part, in four bits. */
export const MAX_STRENGTH = 15;

/** Every pairing of a role and a kind. What a thread holds in one category is one of its `parts`. */
export const CATEGORIES: Pick<Message, "role" | "kind">[] = ROLES.flatMap((role) =>
  MESSAGE_KINDS.map((kind) => ({ role, kind })),
);

/** One more category, in which the errors of failed calls are kept a second time, apart from other output. */
export const FAILURES = CATEGORIES.length;

/**
 * No table holds any text of a thread: `shards` is described in postings.ts, `speech` in files/speech.ts, and `vectors`
 * in meaning/vectors.ts. `folders` has the stamp that each folder had when its files were last compared, and a thread
 * `is_open` if another program may still be appending to it.
 * `leftovers` has a row while deleted rows may remain on disk.
 */
export const SCHEMA = `
  CREATE TABLE IF NOT EXISTS threads (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    stamp INTEGER NOT NULL,
    type TEXT NOT NULL,
    is_dream INTEGER NOT NULL,
    is_open INTEGER NOT NULL,
    started_ms REAL NOT NULL,
    last_ms REAL NOT NULL,
    parts INTEGER NOT NULL,
    characters INTEGER NOT NULL
  );
  CREATE INDEX IF NOT EXISTS changing_threads ON threads (id) WHERE is_open OR stamp < 0;
  CREATE TABLE IF NOT EXISTS speech (thread INTEGER PRIMARY KEY, places BLOB NOT NULL);
  CREATE TABLE IF NOT EXISTS folders (name TEXT PRIMARY KEY, stamp INTEGER NOT NULL);
  CREATE TABLE IF NOT EXISTS shards (id INTEGER PRIMARY KEY, postings BLOB NOT NULL);
  CREATE TABLE IF NOT EXISTS vectors (
    thread INTEGER NOT NULL,
    model TEXT NOT NULL,
    role TEXT NOT NULL,
    stamp INTEGER NOT NULL,
    keys BLOB NOT NULL,
    scales BLOB NOT NULL,
    bytes BLOB NOT NULL
  );
  CREATE INDEX IF NOT EXISTS vectors_by_thread ON vectors (thread, model, role, stamp);
  CREATE TABLE IF NOT EXISTS leftovers (present INTEGER PRIMARY KEY);`;
