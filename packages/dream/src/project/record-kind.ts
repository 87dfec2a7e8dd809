import type { KnowledgeStore } from "@botholomew/knowledge";
import { DreamError } from "../core/errors.ts";
import type { StateChange } from "../core/plan.ts";

export type StateReader = Pick<KnowledgeStore, "readState">;

/** One kind of record in a dream's own state. Only this file knows how records are wrapped with their format. */
export interface RecordKind<T> {
  read(store: StateReader, key?: string): Promise<T | undefined>;
  /** The records whose keys start with `prefix`, in order of key. */
  list(store: StateReader, prefix?: string): Promise<Map<string, T>>;
  put(value: T, key?: string): StateChange;
  drop(key?: string): StateChange;
}

/** `upgrades` take format 1 to 2, 2 to 3, and so on. Each gets the older value, which lacks what later formats added. */
export function recordKind<T>(name: string, ...upgrades: ((older: T) => T)[]): RecordKind<T> {
  const format = upgrades.length + 1;
  const isKnown = (record: unknown): record is { format: number; value: T } =>
    typeof record === "object" && record !== null && "format" in record && Number(record.format) <= format;
  const list = async (store: StateReader, prefix: string = ""): Promise<Map<string, T>> => {
    const records = new Map<string, T>();
    for (const [key, record] of await store.readState(`${name}/${prefix}`)) {
      if (!isKnown(record)) {
        const message = `The stored record ${key} is in a format that this version does not know.`;
        throw new DreamError("newer_state", message, { hint: "Upgrade Botholomew. Nothing was changed." });
      }
      const value = upgrades.slice(record.format - 1).reduce((older, upgrade) => upgrade(older), record.value);
      records.set(key.slice(name.length + 1), value);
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
