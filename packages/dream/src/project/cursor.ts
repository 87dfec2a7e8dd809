import type { OwnThread, Progress } from "../domain/accepted.ts";
import type { StateChange } from "../domain/plan.ts";
import { byThread, type MessageSet, type Ranges, subtract } from "../domain/ranges.ts";
import { latest } from "../domain/text.ts";
import type { StateReader } from "./record-kind.ts";
import { CAUGHT_UP, OWED, OWN_THREADS, READ } from "./records.ts";

const KEPT_OWN_THREADS = 200;

/** For a UUIDv7 the start of the id is a span of 50 days, so a night touches one record. */
const shardOf = (threadId: string): string => threadId.slice(0, 4);

/** What has been read of these threads, and maybe of others. */
export async function readCursor(store: StateReader, threadIds: string[]): Promise<Map<string, Ranges>> {
  const shards: MessageSet[] = [];
  for (const shard of new Set(threadIds.map(shardOf))) shards.push((await READ.read(store, shard)) ?? []);
  return new Map(shards.flat());
}

export async function advanceCursor(store: StateReader, progress: Progress): Promise<StateChange> {
  const read = byThread(progress.read);
  const shards = new Map<string, MessageSet>();
  for (const [id, ranges] of byThread([...(await readCursor(store, [...read.keys()]))], progress.read)) {
    const shard = shards.get(shardOf(id)) ?? [];
    shard.push([id, ranges]);
    shards.set(shardOf(id), shard);
  }
  const owed = [...byThread((await OWED.read(store)) ?? [], progress.owed)]
    .map(([id, ranges]): [string, Ranges] => [id, subtract(ranges, read.get(id) ?? [])])
    .filter(([, ranges]) => ranges.length > 0);
  const caughtUp = latest([(await CAUGHT_UP.read(store)) ?? "", progress.caught_up_at ?? ""]);
  return Object.assign(
    owed.length > 0 ? OWED.put(owed) : OWED.drop(),
    caughtUp ? CAUGHT_UP.put(caughtUp) : {},
    progress.own ? await addOwnThreads(store, progress.own) : {},
    ...[...shards].map(([shard, set]) => READ.put(set, shard)),
  );
}

async function addOwnThreads(store: StateReader, added: OwnThread[]): Promise<StateChange> {
  const others = ((await OWN_THREADS.read(store)) ?? []).filter(({ id }) => !added.some((own) => own.id === id));
  return OWN_THREADS.put([...others.slice(-KEPT_OWN_THREADS), ...added]);
}
