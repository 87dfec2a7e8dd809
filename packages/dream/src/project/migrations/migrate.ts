import type { KnowledgeStore } from "@botholomew/knowledge";
import type { StateChange } from "../../core/plan.ts";
import { compareText } from "../../core/text.ts";
import { COUNTS_MIGRATION } from "./counts.ts";
import { JOURNAL_MIGRATION } from "./journal.ts";
import { NOUNS_MIGRATION } from "./nouns.ts";
import type { Migration } from "./records.ts";
import { formatOf, Records } from "./records.ts";

/** `stored` is set on a staged copy, and is the store below it. */
type Store = Pick<KnowledgeStore, "readState"> & { stored?: Store };

/** Oldest first. Nothing outside this folder knows how an earlier release stored anything. */
const MIGRATIONS: Migration[] = [JOURNAL_MIGRATION, NOUNS_MIGRATION, COUNTS_MIGRATION];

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
  const steps = MIGRATIONS.filter(({ writes }) => writes.includes(name));
  if (steps.length === 0) return store.readState(`${name}/${prefix}`);
  // Asked first, so that a migration which another process commits between the two reads is seen whole.
  const below = store.stored ?? store;
  const isDue =
    !migrated.has(below) && steps.some(({ replaces }) => replaces.length > 0) && (await holdsReplaced(below));
  const stored = await store.readState(`${name}/${prefix}`);
  if (!isDue && ![...stored.values()].some((record) => formatOf(record) < format)) return stored;
  const { all } = await migrate(store, steps);
  return new Map([...all].filter(([key]) => key.startsWith(`${name}/${prefix}`)).sort(([a], [b]) => compareText(a, b)));
}

/**
 * The change that migrates a store, or null if it needs none. Commit it holding the lock, before any other write. It
 * is one transaction, so a kill loses nothing. A record that only has an older format can wait until it is next written.
 */
export async function planMigration(store: Store): Promise<StateChange | null> {
  return (await holdsReplaced(store)) ? (await migrate(store, MIGRATIONS)).changes : null;
}

async function holdsReplaced(store: Store): Promise<boolean> {
  for (const name of MIGRATIONS.flatMap(({ replaces }) => replaces))
    if ((await store.readState(`${name}/`)).size > 0) return true;
  migrated.add(store);
  return false;
}

async function migrate(store: Store, steps: Migration[]): Promise<Records> {
  const [only, ...more] = new Set(steps.flatMap(({ replaces, writes }) => [...replaces, ...writes]));
  // One query, so that the records are all from one moment.
  const records = new Records(await store.readState(more.length === 0 ? `${only}/` : ""));
  for (const step of steps) step.migrate(records);
  return records;
}
