import { groupBy } from "@botholomew/base";
import type { Checkpoint, OwnThread, Progress } from "../core/accepted.ts";
import type { StateChange } from "../core/plan.ts";
import { byThread, type MessageSet, type Ranges, withoutMessages } from "../core/ranges.ts";
import { latest } from "../core/text.ts";
import { laterCheckpoint } from "./checkpoints.ts";
import { type RecordKind, recordKind, type StateReader } from "./record-kind.ts";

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
  return new Map(await readShards(READ, store, threadIds));
}

export async function readCheckpoints(store: StateReader, threadIds: string[]): Promise<Map<string, Checkpoint>> {
  return new Map((await readShards(CHECKPOINTS, store, threadIds)).map((checkpoint) => [checkpoint.id, checkpoint]));
}

export async function advanceCursor(store: StateReader, progress: Progress): Promise<StateChange> {
  const checked = (progress.checkpoints ?? []).map(({ id }) => id);
  const cursor = await readCursor(store, [...progress.read.map(([id]) => id), ...checked]);
  const checkpoints = await readCheckpoints(store, checked);
  const backlogBefore = byThread((await BACKLOG.read(store)) ?? []);
  const [began, read] = [progress.caught_up_at ?? "", byThread(progress.read)];
  // A plan that is approved late, or a brief that is answered late, must not bring back what a later dream has read.
  const readSince: MessageSet = [];
  for (const checkpoint of progress.checkpoints ?? []) {
    const { id, restart } = checkpoint;
    if (restart) {
      cursor.set(id, []);
      backlogBefore.delete(id);
    }
    const earlier = checkpoints.get(id);
    if (began && began < (earlier?.read_at ?? "")) readSince.push([id, cursor.get(id) ?? []]);
    const read_at = latest([earlier?.read_at ?? "", read.has(id) ? began : ""]) || undefined;
    checkpoints.set(id, { ...laterCheckpoint(earlier, checkpoint), restart: restart || earlier?.restart, read_at });
  }
  const backlog = withoutMessages([...backlogBefore, ...withoutMessages(progress.backlog, readSince)], progress.read);
  const caughtUp = latest([(await CAUGHT_UP.read(store)) ?? "", began]);
  return Object.assign(
    backlog.length > 0 ? BACKLOG.put(backlog) : BACKLOG.drop(),
    caughtUp ? CAUGHT_UP.put(caughtUp) : {},
    progress.own ? await addOwnThreads(store, progress.own) : {},
    ...putShards(READ, byThread([...cursor], progress.read), ([id]) => id),
    ...putShards(CHECKPOINTS, checkpoints.values(), ({ id }) => id),
  );
}

async function readShards<T>(kind: RecordKind<T[]>, store: StateReader, threadIds: string[]): Promise<T[]> {
  const shards: T[][] = [];
  for (const shard of new Set(threadIds.map(shardOf))) shards.push((await kind.read(store, shard)) ?? []);
  return shards.flat();
}

function putShards<T>(kind: RecordKind<T[]>, items: Iterable<T>, idOf: (item: T) => string): StateChange[] {
  return [...groupBy(items, (item) => shardOf(idOf(item)))].map(([shard, group]) => kind.put(group, shard));
}

async function addOwnThreads(store: StateReader, added: OwnThread[]): Promise<StateChange> {
  const others = ((await OWN_THREADS.read(store)) ?? []).filter(({ id }) => !added.some((own) => own.id === id));
  return OWN_THREADS.put([...others.slice(-KEPT_OWN_THREADS), ...added]);
}
