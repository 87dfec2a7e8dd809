import type { KnowledgeStore } from "@botholomew/knowledge";
import type { StateChange } from "../../core/plan.ts";
import { compareText } from "../../core/text.ts";
import { migrateCounts } from "./counts.ts";
import { migrateJournal } from "./journal.ts";
import { migrateNouns, REPLACED, REWRITTEN } from "./nouns.ts";
import { formatOf, Records } from "./records.ts";

/** `stored` is set on a staged copy, and is the store below it. */
type Store = Pick<KnowledgeStore, "readState"> & { stored?: Store };

/**
 * Oldest first. Each step must change nothing when run again. Nothing outside this folder knows how an earlier release
 * stored anything.
 */
const STEPS: ((records: Records) => void)[] = [migrateJournal, migrateNouns, migrateCounts];

/** Each question is a round trip to a database server, so reads ask no more of a store that had nothing to migrate. */
const migrated = new WeakSet<Store>();

/**
 * The records under `name/prefix`, as they are once migrated. It writes nothing, so a hook or a dry run can read a
 * store of any age without the lock.
 */
export async function readMigrated(
  store: Store,
  name: string,
  prefix: string,
  format: number,
): Promise<Map<string, unknown>> {
  // Asked first, so that a migration which another process commits between the two reads is seen whole.
  const below = store.stored ?? store;
  const isDue = REWRITTEN.includes(name) && !migrated.has(below) && (await holdsReplaced(below));
  const stored = await store.readState(`${name}/${prefix}`);
  if (!isDue && ![...stored.values()].some((record) => formatOf(record) < format)) return stored;
  const { all } = await migrate(store);
  return new Map([...all].filter(([key]) => key.startsWith(`${name}/${prefix}`)).sort(([a], [b]) => compareText(a, b)));
}

/**
 * The change that migrates a store, or null if it needs none. Commit it holding the lock, before any other write. It
 * is one transaction, so a kill loses nothing. A record that only has an older format can wait until it is next written.
 */
export async function planMigration(store: Store): Promise<StateChange | null> {
  return (await holdsReplaced(store)) ? (await migrate(store)).changes : null;
}

async function holdsReplaced(store: Store): Promise<boolean> {
  for (const name of REPLACED) if ((await store.readState(`${name}/`)).size > 0) return true;
  migrated.add(store);
  return false;
}

async function migrate(store: Store): Promise<Records> {
  // One query, so that the records are all from one moment.
  const records = new Records(await store.readState(""));
  for (const step of STEPS) step(records);
  return records;
}
