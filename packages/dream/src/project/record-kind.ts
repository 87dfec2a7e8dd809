import type { KnowledgeStore } from "@botholomew/knowledge";
import { DreamError } from "../core/errors.ts";
import type { StateChange } from "../core/plan.ts";
import { readMigrated } from "./migrations/migrate.ts";
import { formatOf } from "./migrations/records.ts";

export type StateReader = Pick<KnowledgeStore, "readState">;

/** One kind of record in a dream's own state. Each is stored as `{ format, value }` under `name/key`. */
export interface RecordKind<T> {
  read(store: StateReader, key?: string): Promise<T | undefined>;
  /** The records whose keys start with `prefix`, in order of key. */
  list(store: StateReader, prefix?: string): Promise<Map<string, T>>;
  put(value: T, key?: string): StateChange;
  drop(key?: string): StateChange;
}

/** To change a record's shape, raise `format` and add a step in `migrations/`. */
export function recordKind<T>(name: string, format: number = 1): RecordKind<T> {
  const isKnown = (record: unknown): record is { value: T } => formatOf(record) === format;
  const list = async (store: StateReader, prefix: string = ""): Promise<Map<string, T>> => {
    const records = new Map<string, T>();
    for (const [key, record] of await readMigrated(store, name, prefix, format)) {
      if (!isKnown(record)) {
        const message = `The stored record ${key} is in a format that this version does not know.`;
        throw new DreamError("newer_state", message, { hint: "Upgrade Botholomew. Nothing was changed." });
      }
      records.set(key.slice(name.length + 1), record.value);
    }
    return records;
  };
  return {
    list,
    read: async (store, key = "") => (await list(store, key)).get(key),
    put: (value, key = "") => ({ [`${name}/${key}`]: { format, value } }),
    drop: (key = "") => ({ [`${name}/${key}`]: null }),
  };
}
