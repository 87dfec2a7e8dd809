import { propertyOf } from "@botholomew/base";
import type { StateChange } from "../../core/plan.ts";

export function formatOf(record: unknown): number {
  return Number(propertyOf(record, "format"));
}

/** A copy of some stored records, for migrations to work on. They state the types, since they know what was stored. */
export class Records {
  readonly changes: StateChange = {};
  readonly all: Map<string, unknown>;

  constructor(stored: Map<string, unknown>) {
    this.all = stored;
  }

  /** The value at `name/key`, if it has this format. */
  get<T>(key: string, format: number): T | undefined {
    const record = this.all.get(key);
    return formatOf(record) === format ? (record as { value: T }).value : undefined;
  }

  set(key: string, format: number, value: unknown): void {
    this.changes[key] = { format, value };
    this.all.set(key, { format, value });
  }

  /** Removes the records of one name that have `format` or an older one, and returns them by key. */
  take<T>(name: string, format: number): Map<string, T> {
    const taken = new Map<string, T>();
    for (const [key, record] of this.all) {
      if (!key.startsWith(`${name}/`) || !(formatOf(record) <= format)) continue;
      taken.set(key.slice(name.length + 1), (record as { value: T }).value);
      this.changes[key] = null;
      this.all.delete(key);
    }
    return taken;
  }

  /** Brings each record of one name from any older format to `format`. */
  upgrade<T>(name: string, format: number, upgrade: (older: T) => unknown): void {
    for (const [key, older] of this.take<T>(name, format - 1)) this.set(`${name}/${key}`, format, upgrade(older));
  }
}
