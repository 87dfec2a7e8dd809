import {
  isAuditThread,
  type Message,
  type Thread,
  type ThreadActivity,
  ThreadError,
  type ThreadPage,
} from "@botholomew/threads";
import type { Checkpoint, Progress } from "../core/accepted.ts";
import type { ThreadReader } from "../core/engine.ts";
import { DEFAULT_PATTERN_DAYS, lookbackStart, type WindowOptions } from "../core/options.ts";
import { byThread, includes, type MessageSet, rangesOf, subtract } from "../core/ranges.ts";
import type { SnapshotThread } from "../core/snapshot.ts";
import { compareText } from "../core/text.ts";
import { checkpointOf } from "../project/checkpoints.ts";
import { BACKLOG, CAUGHT_UP, readCursor } from "../project/cursor.ts";
import { readLeftForModel } from "../project/left-for-model.ts";
import type { Operation } from "../project/operation.ts";
import type { StateReader } from "../project/record-kind.ts";
import { withoutFutureDates } from "./future.ts";
import { readPositions } from "./unread.ts";

/** Sorts after every time. */
const NEVER = "~";

/** Which messages a dream is to review. No thread has been read yet. */
export interface Window {
  since: string | null;
  source: ThreadReader;
  /** Told of each thread that cannot be read. */
  warn(message: string): void;
  /** Oldest first. */
  threads: { id: string; wants(message: Message): boolean }[];
  /** That of every thread, if the window was chosen from it. */
  activity?: ThreadActivity[];
  /** Filled as threads are read. */
  checkpoints?: Checkpoint[];
  /** Filled likewise, by `listTakenBack`. */
  takenBack: Set<string>;
  /** See `unreadSince`. */
  unreadHistory?: string | null;
  /** Set where the cursor does not go by what the engine gets through. */
  progress?: Progress;
  /** Set when an answer is already in hand: what its author was shown. */
  answered?: { shown: MessageSet; promptsSeen?: Record<string, string> };
  /** See `Progress`. Null once a thread proves unreadable, so that later windows reach back for it. */
  caughtUpAt: string | null;
}

export async function chooseWindow(
  operation: Operation,
  activity: ThreadActivity[],
  now: Date,
  options: WindowOptions & { engine?: { name: string } },
): Promise<Window> {
  const { project, observer } = operation;
  const { knowledge } = project;
  const lookback = lookbackStart(now, options);
  const caughtUp = (await CAUGHT_UP.read(knowledge)) ?? lookback;
  const since = options.since?.toISOString() ?? (compareText(caughtUp, lookback) < 0 ? caughtUp : lookback);
  const againFrom = rereadFrom(now, options);
  // A brief names no engine, and is always for a model.
  const left = options.engine?.name === "local" ? [] : await readLeftForModel(knowledge, activity);
  const backlog = options.since ? byThread() : byThread((await BACKLOG.read(knowledge)) ?? [], left);
  const from = againFrom !== null && againFrom < since ? againFrom : since;
  const active = activity.filter(
    ({ thread, last_message_at }) =>
      ((last_message_at ?? "") >= from || backlog.has(thread.id)) && !isAuditThread(thread),
  );
  const positions = await readPositions(operation, active);
  const [unchecked, checkpoints]: [Unchecked, Checkpoint[]] = [new Map(), []];
  const again = (time: string): boolean => time >= (options.since ? since : (againFrom ?? NEVER));

  const threads = active
    .sort((a, b) => oldestFirst(a.thread, b.thread))
    .flatMap(({ thread: { id }, last_message_at, stamp }): Window["threads"] => {
      const [position, due] = [positions.get(id), backlog.get(id) ?? []];
      if (!position) return [];
      const { unread, isRewritten, isHeld } = position;
      if (unread.length === 0 && due.length === 0 && !isRewritten && !again(last_message_at ?? "")) return [];
      const wants = (message: Message): boolean => {
        const { sequence, created_at } = message;
        const isInBacklog = isRewritten ? due.length > 0 : includes(due, sequence);
        const isDue = again(created_at) || isInBacklog || (created_at >= since && includes(unread, sequence));
        return isDue && !isHeld?.(message);
      };
      unchecked.set(id, { stamp, restart: isRewritten || undefined });
      return [{ id, wants }];
    });
  // A window that starts after the last dream leaves a gap, which the next plain dream must still reach back over.
  return {
    since: from,
    source: withoutFutureDates(checkpointing(project.threads, unchecked, checkpoints), operation, from),
    activity,
    checkpoints,
    takenBack: new Set(),
    warn: observer.warn,
    threads,
    caughtUpAt: since <= caughtUp ? now.toISOString() : null,
  };
}

type Unchecked = Map<string, Pick<Checkpoint, "stamp" | "restart">>;

/** Adds a thread's checkpoint to `checkpoints` when all of it is first read. */
function checkpointing(threads: ThreadReader, unchecked: Unchecked, checkpoints: Checkpoint[]): ThreadReader {
  return {
    ...threads,
    async read(id, range) {
      const page = await threads.read(id, range);
      const known = unchecked.get(id);
      if (known && page.messages.length === page.total && unchecked.delete(id))
        checkpoints.push(Object.assign(checkpointOf(page), known));
      return page;
    },
  };
}

/** One thread of the window, and its messages that are wanted. Null if it can no longer be read. */
export async function readWanted(
  window: Window,
  { id, wants }: Window["threads"][number],
): Promise<{ page: ThreadPage; wanted: Message[] } | null> {
  try {
    const page = await window.source.read(id);
    return { page, wanted: page.messages.filter(wants) };
  } catch (error) {
    if (!(error instanceof ThreadError)) throw error;
    window.warn(`Thread ${id} was not read: ${error.message}`);
    window.caughtUpAt = null;
    return null;
  }
}

/** The window's messages, less those in `reached`. */
export async function listRemaining(window: Window, reached: MessageSet): Promise<MessageSet> {
  const done = byThread(reached);
  const remaining: MessageSet = [];
  for (const thread of window.threads) {
    const found = await readWanted(window, thread);
    const ranges = subtract(rangesOf(found?.wanted ?? []), done.get(thread.id) ?? []);
    if (ranges.length > 0) remaining.push([thread.id, ranges]);
  }
  return remaining;
}

/** The day of the oldest thread, if that is before `since` and no dream has ever read any of it. */
export async function unreadSince(
  store: StateReader,
  activity: ThreadActivity[],
  since: string,
): Promise<string | null> {
  let oldest: Thread | undefined;
  for (const { thread, last_message_at } of activity) {
    const old = last_message_at !== null && last_message_at < since;
    if (old && (!oldest || thread.started_at < oldest.started_at) && !isAuditThread(thread)) oldest = thread;
  }
  return oldest && !(await readCursor(store, [oldest.id])).has(oldest.id) ? oldest.started_at.slice(0, 10) : null;
}

/** Patterns span days, so `reflect` looks again at what was read. */
function rereadFrom(now: Date, options: WindowOptions): string | null {
  if (options.since || options.mode !== "reflect") return null;
  return lookbackStart(now, { lookbackHours: 24 * (options.patternDays ?? DEFAULT_PATTERN_DAYS) });
}

function oldestFirst(a: Thread, b: Thread): number {
  return compareText(a.started_at, b.started_at) || compareText(a.id, b.id);
}

/** A window's start, moved back over any older messages from the backlog. */
export function reallySince(since: string | null, threads: SnapshotThread[]): string | null {
  let start = since;
  for (const { messages } of threads)
    for (const { created_at } of messages) if (start && created_at < start) start = created_at;
  return start;
}
