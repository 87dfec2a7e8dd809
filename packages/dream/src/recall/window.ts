import {
  isAuditThread,
  type Message,
  type Thread,
  type ThreadActivity,
  ThreadError,
  type ThreadPage,
} from "@botholomew/threads";
import type { Progress } from "../domain/accepted.ts";
import type { ThreadReader } from "../domain/engine.ts";
import { DEFAULT_PATTERN_DAYS, lookbackStart, type WindowOptions } from "../domain/options.ts";
import { byThread, includes, type MessageSet, rangesOf, subtract, union } from "../domain/ranges.ts";
import { compareText } from "../domain/text.ts";
import { readCursor } from "../project/cursor.ts";
import type { Operation } from "../project/operation.ts";
import type { StateReader } from "../project/record-kind.ts";
import { CAUGHT_UP, listForgotten, OWED, PENDING } from "../project/records.ts";

/** Which messages a dream is to review. No thread has been read yet. */
export interface Window {
  since: string | null;
  source: ThreadReader;
  /** Told of each thread that cannot be read. */
  warn(message: string): void;
  /** Oldest first. */
  threads: { id: string; wants(message: Message): boolean }[];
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
  { project, observer }: Operation,
  activity: ThreadActivity[],
  now: Date,
  options: WindowOptions,
): Promise<Window> {
  const { knowledge } = project;
  const lookback = lookbackStart(now, options);
  const caughtUp = (await CAUGHT_UP.read(knowledge)) ?? lookback;
  const since = options.since?.toISOString() ?? (compareText(caughtUp, lookback) < 0 ? caughtUp : lookback);
  const againFrom = rereadFrom(now, options);
  const owed = byThread(options.since ? [] : ((await OWED.read(knowledge)) ?? []));
  const pending = [...(await PENDING.list(knowledge)).values()];
  const held = byThread(await listForgotten(knowledge), ...pending.map((plan) => plan.progress.read));
  const from = againFrom !== null && againFrom < since ? againFrom : since;
  const active = activity.filter(
    ({ thread, last_message_at }) => !isAuditThread(thread) && ((last_message_at ?? "") >= from || owed.has(thread.id)),
  );
  const read = await readCursor(knowledge, options.since ? [] : active.map(({ thread }) => thread.id));

  const threads = active
    .sort((a, b) => oldestFirst(a.thread, b.thread))
    .flatMap(({ thread: { id }, message_count, last_message_at }) => {
      const [heldHere, owedHere] = [held.get(id) ?? [], owed.get(id) ?? []];
      const unread = subtract([[1, message_count]], union(read.get(id) ?? [], heldHere));
      const again = (time: string): boolean => againFrom !== null && time >= againFrom;
      if (unread.length === 0 && owedHere.length === 0 && !again(last_message_at ?? "")) return [];
      const wants = ({ sequence, created_at }: Message): boolean =>
        !includes(heldHere, sequence) &&
        (again(created_at) || includes(owedHere, sequence) || (created_at >= since && includes(unread, sequence)));
      return [{ id, wants }];
    });
  // A window that starts after the last dream leaves a gap, which the next plain dream must still reach back over.
  return {
    since: from,
    source: project.threads,
    warn: observer.warn,
    threads,
    caughtUpAt: since <= caughtUp ? now.toISOString() : null,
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
    const old = last_message_at !== null && last_message_at < since && !isAuditThread(thread);
    if (old && (!oldest || thread.started_at < oldest.started_at)) oldest = thread;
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
