import { MESSAGE_KINDS, type Message, ROLES } from "../thread.ts";

export const INDEX_PREFIX = "thread-index";
export const INDEX_FILE = `${INDEX_PREFIX}-v3.sqlite`;

/** How much a term weighs in a part, in four bits. */
export const MAX_STRENGTH = 15;

/** Every pairing of a role and a kind. What a thread holds in one category is one of its `parts`. */
export const CATEGORIES: Pick<Message, "role" | "kind">[] = ROLES.flatMap((role) =>
  MESSAGE_KINDS.map((kind) => ({ role, kind })),
);

/**
 * No table holds any text of a thread: `shards` is described in postings.ts, and `vectors` in meaning/vectors.ts.
 * `leftovers` has a row while deleted rows may remain on disk.
 */
export const SCHEMA = `
  CREATE TABLE IF NOT EXISTS threads (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    stamp INTEGER NOT NULL,
    type TEXT NOT NULL,
    is_dream INTEGER NOT NULL,
    started_ms REAL NOT NULL,
    last_ms REAL NOT NULL,
    parts INTEGER NOT NULL,
    characters INTEGER NOT NULL
  );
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
