import { isDeepStrictEqual } from "node:util";
import type { ImportSummary } from "@botholomew/knowledge";
import type { Count, Counts } from "../core/counts.ts";
import type { StateChange } from "../core/plan.ts";
import { byThread } from "../core/ranges.ts";
import type { Refusal } from "../core/refusal.ts";
import type { Run } from "../core/run.ts";
import { type Seen, uniteSeen } from "../core/seen.ts";
import { compareText } from "../core/text.ts";
import type { ProjectReader } from "../project/open.ts";
import { recordKind } from "../project/record-kind.ts";
import { REFUSALS, RUNS, readRefusals, readRuns } from "../project/records.ts";
import { COUNTS } from "../signals/recurrences.ts";

type Store = ProjectReader["knowledge"];

/** Records that are lists, and how two of them join. Of any other record that both sides have, ours stays. */
const LISTS: Record<string, (ours: never[], theirs: never[]) => unknown[]> = {
  read: (...both) => [...byThread(...both)],
  backlog: (...both) => [...byThread(...both)],
  "left-for-model": (...both) => [...byThread(...both)],
  checkpoints: uniteBy(({ id }: { id: string }) => id),
  "own-threads": uniteBy(({ id }: { id: string }) => id),
  renderings: uniteBy(JSON.stringify),
  "withdrawn-lines": uniteBy(JSON.stringify),
};

/** What to write so that our records also hold theirs. It adds to `tally` how each of their records fared. */
export async function mergeState(ours: Store, theirs: Store, tally: ImportSummary["state"]): Promise<StateChange> {
  const [stored, incoming, runs] = [await ours.readState(""), await theirs.readState(""), await readRuns(ours)];
  const known = new Set(runs.map(({ id }) => id));
  const theirRuns = (await readRuns(theirs)).sort((a, b) => compareText(a.started_at, b.started_at));
  const state: StateChange = {};
  // A copy whose newest run we have is our own past, and a record that only it has is one that we have since dropped.
  if (!known.has(theirRuns.at(-1)?.id ?? "")) {
    const decided = new Set(runs.flatMap((run) => run.decided ?? []).map(({ type, id }) => `waits/${type}/${id}`));
    for (const { id } of runs) decided.add(`waits/dream/${id}`);
    for (const [key, record] of incoming) if (!stored.has(key) && !decided.has(key)) state[key] = record;
    for (const [name, unite] of Object.entries(LISTS)) {
      const kind = recordKind<unknown[]>(name);
      for (const [key, list] of await kind.list(theirs))
        Object.assign(state, kind.put(unite(((await kind.read(ours, key)) ?? []) as never[], list as never[]), key));
    }
    for (const run of theirRuns.filter(({ id }) => !known.has(id)))
      Object.assign(state, RUNS.put(await withSharedEffects(run, ours, theirs), run.id));
    const [ourCounts, theirCounts] = [await COUNTS.read(ours), await COUNTS.read(theirs)];
    if (ourCounts && theirCounts) Object.assign(state, COUNTS.put(uniteCounts(ourCounts, theirCounts)));
  }
  // If we know the review that made a refusal, we have the refusal too, or have undone it.
  const refusals = (await readRefusals(theirs)).filter(({ by = "" }) => !known.has(by));
  const unite = uniteBy(({ why, acts, marks, as_of, by }: Refusal) =>
    JSON.stringify([why, acts, marks.slice(0, 2), as_of, by]),
  );
  if (refusals.length > 0) Object.assign(state, REFUSALS.put(unite(await readRefusals(ours), refusals)));
  for (const [key, record] of incoming) {
    const isAdded = key in state && JSON.stringify(state[key]) !== JSON.stringify(stored.get(key));
    tally[isAdded ? "added" : isDeepStrictEqual(record, stored.get(key)) ? "unchanged" : "kept"] += 1;
  }
  return state;
}

/** Ours come last, since some of these lists keep only their end. */
function uniteBy<T>(keyOf: (item: T) => string): (ours: T[], theirs: T[]) => T[] {
  return (ours, theirs) => {
    const known = new Set(ours.map((item) => keyOf(item)));
    return [...theirs.filter((item) => !known.has(keyOf(item))), ...ours];
  };
}

/** Undo goes by the numbers of versions, and those of an entry that both sides changed are about to shift. */
async function withSharedEffects(run: Run, ours: Store, theirs: Store): Promise<Run> {
  const entries: Run["effects"]["entries"] = [];
  for (const effect of run.effects.entries) {
    const own = await ours.read(effect.logical_path);
    const same = own && (await theirs.read(effect.logical_path, { version: own.version }));
    if (own?.created_at === same?.created_at) entries.push(effect);
  }
  return { ...run, effects: { ...run.effects, entries } };
}

function uniteCounts(ours: Counts, theirs: Counts): Counts {
  // Conversations that are known only by their number may be the same ones on both sides.
  const seen = (own: Seen, other: Seen): Seen => ({
    ...uniteSeen([own, other]),
    earlier: own.earlier.length > other.earlier.length ? own.earlier : other.earlier,
  });
  const unite = <T extends Count>(own: T[], others: T[]): T[] => {
    const byKey = new Map(others.map((count) => [count.key, count]));
    for (const count of own)
      byKey.set(count.key, { ...count, seen: seen(count.seen, (byKey.get(count.key) ?? count).seen) });
    return [...byKey.values()];
  };
  return {
    conversations: seen(ours.conversations, theirs.conversations),
    failures: unite(ours.failures, theirs.failures),
    requests: unite(ours.requests, theirs.requests),
    commands: unite(ours.commands, theirs.commands),
  };
}
