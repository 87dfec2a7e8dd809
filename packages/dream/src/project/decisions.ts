import { type EntryChange, entryItems, type Item } from "../core/changes.ts";
import type { StateChange } from "../core/plan.ts";
import type { Dropped } from "../core/refusal.ts";
import { refusalOf } from "../core/refusal.ts";
import type { Decided } from "../core/run.ts";
import { recordKind, type StateReader } from "./record-kind.ts";

const MAX_DROPPED = 1000;
const MAX_QUOTES = 20;
/** Undoing an older review still puts its entries back, but what it decided no longer waits again. */
const MAX_DECIDED = 30;

/** Oldest first. */
export const DROPPED = recordKind<Dropped[]>("dropped");
/** By the review's id. */
export const DECIDED = recordKind<Decided>("decided");

export function droppedOf(
  { logical_path, kind, content, evidence }: Pick<EntryChange, "logical_path" | "kind" | "content" | "evidence">,
  by: string,
  as_of: string,
): Dropped {
  return { logical_path, kind, content, evidence: evidence.slice(-MAX_QUOTES), by, as_of };
}

/** The statements among a plan's rejected items. */
export function rejectedFacts(items: Item[], dreamId: string, startedAt: string): Dropped[] {
  return entryItems(items)
    .filter(({ change }) => change.action === "added" || change.action === "updated")
    .map(({ change }) => droppedOf(change, dreamId, refusalOf(change, "rejected", startedAt).as_of));
}

export async function addDropped(store: StateReader, added: Dropped[]): Promise<StateChange> {
  if (added.length === 0) return {};
  return DROPPED.put([...((await DROPPED.read(store)) ?? []), ...added].slice(-MAX_DROPPED));
}

export async function addDecided(store: StateReader, id: string, decided: Decided): Promise<StateChange> {
  const old = [...(await DECIDED.list(store)).keys()].slice(0, 1 - MAX_DECIDED);
  return Object.assign(DECIDED.put(decided, id), ...old.map((key) => DECIDED.drop(key)));
}
