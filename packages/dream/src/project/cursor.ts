import type { Checkpoint, OwnThread, Progress } from "../core/accepted.ts";
import type { StateChange } from "../core/plan.ts";
import { byThread, type MessageSet, type Ranges, subtract } from "../core/ranges.ts";
import { latest } from "../core/text.ts";
import { laterCheckpoint } from "./checkpoints.ts";
import { recordKind, type StateReader } from "./record-kind.ts";

/** What has been reviewed, by the start of the thread id. */
const READ = recordKind<MessageSet>("read");
/** By the start of the thread id, as `READ` is. `restart` stays set on a thread that was ever rewritten. */
const CHECKPOINTS = recordKind<Checkpoint[]>("checkpoints");
/** What was due in a dream's window, or arrived late, and has not been reviewed. */
export const BACKLOG = recordKind<MessageSet>("backlog");
export const CAUGHT_UP = recordKind<string>("caught-up");
export const OWN_THREADS = recordKind<OwnThread[]>("own-threads");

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
  const checkpoints: Checkpoint[][] = [];
  for (const shard of new Set(threadIds.map(shardOf))) checkpoints.push((await CHECKPOINTS.read(store, shard)) ?? []);
  return new Map(checkpoints.flat().map((checkpoint) => [checkpoint.id, checkpoint]));
}

export async function advanceCursor(store: StateReader, progress: Progress): Promise<StateChange> {
  const read = byThread(progress.read);
  const checked = (progress.checkpoints ?? []).map(({ id }) => id);
  const [cursor, checkpoints] = [
    await readCursor(store, [...read.keys(), ...checked]),
    await readCheckpoints(store, checked),
  ];
  const backlogBefore = byThread((await BACKLOG.read(store)) ?? []);
  for (const checkpoint of progress.checkpoints ?? []) {
    if (checkpoint.restart) {
      cursor.set(checkpoint.id, []);
      backlogBefore.delete(checkpoint.id);
    }
    const earlier = checkpoints.get(checkpoint.id);
    checkpoints.set(checkpoint.id, {
      ...laterCheckpoint(earlier, checkpoint),
      restart: checkpoint.restart || earlier?.restart,
    });
  }
  const backlog = [...byThread([...backlogBefore], progress.backlog)]
    .map(([id, ranges]): [string, Ranges] => [id, subtract(ranges, read.get(id) ?? [])])
    .filter(([, ranges]) => ranges.length > 0);
  const caughtUp = latest([(await CAUGHT_UP.read(store)) ?? "", progress.caught_up_at ?? ""]);
  return Object.assign(
    backlog.length > 0 ? BACKLOG.put(backlog) : BACKLOG.drop(),
    caughtUp ? CAUGHT_UP.put(caughtUp) : {},
    progress.own ? await addOwnThreads(store, progress.own) : {},
    ...inShards(byThread([...cursor], progress.read)).map(([shard, set]) => READ.put(set, shard)),
    ...inShards(checkpoints).map(([shard, set]) =>
      CHECKPOINTS.put(
        set.map(([, checkpoint]) => checkpoint),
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
