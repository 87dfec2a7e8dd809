import type { Checkpoint, OwnThread, Progress } from "../core/accepted.ts";
import type { StateChange } from "../core/plan.ts";
import { byThread, type MessageSet, type Ranges, subtract } from "../core/ranges.ts";
import { latest } from "../core/text.ts";
import { laterCheckpoint } from "./checkpoints.ts";
import { recordKind, type StateReader } from "./record-kind.ts";
import { BACKLOG, CAUGHT_UP, OWN_THREADS, READ } from "./records.ts";

/** By the start of the thread id, as `READ` is. `restart` stays set on a thread that was ever rewritten. */
const CHECKPOINTS = recordKind<Checkpoint[]>("seals");

const KEPT_OWN_THREADS = 200;

/** For a UUIDv7 the start of the id is a span of 50 days, so a night touches one record. */
const shardOf = (threadId: string): string => threadId.slice(0, 4);

/** What has been read of these threads, and maybe of others. */
export async function readCursor(store: StateReader, threadIds: string[]): Promise<Map<string, Ranges>> {
  const shards: MessageSet[] = [];
  for (const shard of new Set(threadIds.map(shardOf))) shards.push((await READ.read(store, shard)) ?? []);
  return new Map(shards.flat());
}

export async function readCheckpoints(store: StateReader, threadIds: string[]): Promise<Map<string, Checkpoint>> {
  const seals: Checkpoint[][] = [];
  for (const shard of new Set(threadIds.map(shardOf))) seals.push((await CHECKPOINTS.read(store, shard)) ?? []);
  return new Map(seals.flat().map((seal) => [seal.id, seal]));
}

export async function advanceCursor(store: StateReader, progress: Progress): Promise<StateChange> {
  const read = byThread(progress.read);
  const sealed = (progress.seals ?? []).map(({ id }) => id);
  const [cursor, seals] = [await readCursor(store, [...read.keys(), ...sealed]), await readCheckpoints(store, sealed)];
  const owedBefore = byThread((await BACKLOG.read(store)) ?? []);
  for (const seal of progress.seals ?? []) {
    if (seal.restart) {
      cursor.set(seal.id, []);
      owedBefore.delete(seal.id);
    }
    const earlier = seals.get(seal.id);
    seals.set(seal.id, { ...laterCheckpoint(earlier, seal), restart: seal.restart || earlier?.restart });
  }
  const owed = [...byThread([...owedBefore], progress.owed)]
    .map(([id, ranges]): [string, Ranges] => [id, subtract(ranges, read.get(id) ?? [])])
    .filter(([, ranges]) => ranges.length > 0);
  const caughtUp = latest([(await CAUGHT_UP.read(store)) ?? "", progress.caught_up_at ?? ""]);
  return Object.assign(
    owed.length > 0 ? BACKLOG.put(owed) : BACKLOG.drop(),
    caughtUp ? CAUGHT_UP.put(caughtUp) : {},
    progress.own ? await addOwnThreads(store, progress.own) : {},
    ...inShards(byThread([...cursor], progress.read)).map(([shard, set]) => READ.put(set, shard)),
    ...inShards(seals).map(([shard, set]) =>
      CHECKPOINTS.put(
        set.map(([, seal]) => seal),
        shard,
      ),
    ),
  );
}

function inShards<T>(byId: Map<string, T>): [shard: string, [string, T][]][] {
  const shards = new Map<string, [string, T][]>();
  for (const [id, value] of byId) {
    const shard = shards.get(shardOf(id)) ?? [];
    shard.push([id, value]);
    shards.set(shardOf(id), shard);
  }
  return [...shards];
}

async function addOwnThreads(store: StateReader, added: OwnThread[]): Promise<StateChange> {
  const others = ((await OWN_THREADS.read(store)) ?? []).filter(({ id }) => !added.some((own) => own.id === id));
  return OWN_THREADS.put([...others.slice(-KEPT_OWN_THREADS), ...added]);
}
