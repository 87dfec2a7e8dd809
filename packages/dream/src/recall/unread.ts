import { type Message, type ThreadActivity, ThreadError } from "@botholomew/threads";
import type { Checkpoint } from "../core/accepted.ts";
import { byThread, includes, type Ranges, subtract, union } from "../core/ranges.ts";
import type { Refusal } from "../core/refusal.ts";
import { checkpointHolds, laterCheckpoint } from "../project/checkpoints.ts";
import { readCheckpoints, readCursor } from "../project/cursor.ts";
import type { Operation } from "../project/operation.ts";
import { readRefusals, readWaiting } from "../project/records.ts";

/** Where the dreams have got to in one thread. */
export interface Position {
  unread: Ranges;
  /** Its rows are not where they were, so all of it is unread. */
  isRewritten: boolean;
  /** What no window may take: it awaits review, or a forgotten fact came from it. Few threads have any. */
  isHeld?(message: Message): boolean;
}

export async function readPositions(operation: Operation, threads: ThreadActivity[]): Promise<Map<string, Position>> {
  const { knowledge } = operation.project;
  const ids = threads.map(({ thread }) => thread.id);
  const [read, checkpoints] = [await readCursor(knowledge, ids), await readCheckpoints(knowledge, ids)];
  const pending = new Map<string, Ranges>();
  for (const { progress } of await readWaiting(knowledge, "dream")) {
    for (const checkpoint of progress.checkpoints ?? []) {
      if (checkpoint.restart) for (const ranges of [read, pending]) ranges.delete(checkpoint.id);
      checkpoints.set(checkpoint.id, laterCheckpoint(checkpoints.get(checkpoint.id), checkpoint));
    }
    for (const [id, ranges] of byThread(progress.read)) pending.set(id, union(pending.get(id) ?? [], ranges));
  }
  const forgotten = (await readRefusals(knowledge)).filter(({ why }) => why === "forgotten");
  const positions = new Map<string, Position>();
  for (const activity of threads) {
    const { id } = activity.thread;
    const done = union(read.get(id) ?? [], pending.get(id) ?? []);
    const isRewritten = await wasRewritten(operation, activity, done, checkpoints.get(id));
    if (isRewritten) operation.observer.warn(`Thread ${id} was rewritten after a dream read it, so it is read again.`);
    const held = isRewritten ? [] : (pending.get(id) ?? []);
    const hasMoved = isRewritten || checkpoints.get(id)?.restart === true;
    positions.set(id, {
      unread: subtract([[1, activity.message_count]], isRewritten ? [] : done),
      isRewritten,
      isHeld: heldIn(id, held, forgotten, hasMoved),
    });
  }
  return positions;
}

async function wasRewritten(
  { project }: Operation,
  { thread, message_count, stamp }: ThreadActivity,
  done: Ranges,
  checkpoint: Checkpoint | undefined,
): Promise<boolean> {
  if (message_count < (done.at(-1)?.[1] ?? 0)) return true;
  if (!checkpoint || (stamp !== undefined && stamp === checkpoint.stamp)) return false;
  try {
    return !checkpointHolds(checkpoint, await project.threads.read(thread.id));
  } catch (error) {
    // Reading it for the dream says why.
    if (error instanceof ThreadError) return false;
    throw error;
  }
}

/** Once rows have moved, a forgotten message is known by its time. One that was said after the forgetting is none. */
function heldIn(id: string, pending: Ranges, refusals: Refusal[], hasMoved: boolean): Position["isHeld"] {
  const sources = refusals.flatMap(({ sources, as_of }) =>
    sources.filter(({ thread_id }) => thread_id === id).map((source) => ({ ...source, as_of })),
  );
  if (pending.length === 0 && sources.length === 0) return undefined;
  return ({ sequence, created_at }) =>
    includes(pending, sequence) ||
    sources.some((source) =>
      hasMoved && source.said_at
        ? source.said_at === created_at
        : source.sequence === sequence && created_at <= source.as_of,
    );
}
