import { compareText } from "./text.ts";

/** A set of conversations that stays small. Adding one twice counts it once, so reading a thread again is harmless. */
export interface Seen {
  /** The newest, oldest first. */
  recent: Conversation[];
  /** How many more began on each day, oldest first. */
  earlier: [day: string, conversations: number][];
}

export type Conversation = [threadId: string, startedAt: string];

const KEPT_DAYS = 400;

export const noneSeen = (): Seen => ({ recent: [], earlier: [] });

export function byStart([firstId, firstAt]: Conversation, [secondId, secondAt]: Conversation): number {
  return compareText(firstAt, secondAt) || compareText(firstId, secondId);
}

/** Once ids have been let go, a conversation older than all that are left may have been counted, and is passed over. */
export function addSeen({ recent, earlier }: Seen, conversation: Conversation, keptIds: number): void {
  const before = recent.findLastIndex((known) => byStart(known, conversation) <= 0);
  if (before < 0 ? earlier.length > 0 : recent[before]?.[0] === conversation[0]) return;
  recent.splice(before + 1, 0, conversation);
  const day = recent.length > keptIds ? recent.shift()?.[1].slice(0, 10) : undefined;
  if (day === undefined) return;
  const last = earlier.at(-1);
  if (last?.[0] === day) last[1]++;
  else earlier.push([day, 1]);
  const [oldest, next] = earlier;
  if (oldest && next && earlier.length > KEPT_DAYS) earlier.splice(0, 2, [oldest[0], oldest[1] + next[1]]);
}

export function withoutSeen({ recent, earlier }: Seen, threadId: string): Seen {
  return { recent: recent.filter(([id]) => id !== threadId), earlier };
}

/** How many began after `time`, or with none, how many there are. */
export function countSeen({ recent, earlier }: Seen, time: string = ""): number {
  const folded = earlier.reduce((sum, [day, conversations]) => sum + (day > time ? conversations : 0), 0);
  return folded + recent.filter(([, startedAt]) => startedAt > time).length;
}

export function uniteSeen(all: Seen[]): Seen {
  return {
    recent: [...new Map(all.flatMap(({ recent }) => recent))].sort(byStart),
    earlier: all.flatMap(({ earlier }) => earlier).sort(([a], [b]) => compareText(a, b)),
  };
}

export const firstSeen = ({ recent, earlier }: Seen): string =>
  earlier[0] ? `${earlier[0][0]}T00:00:00.000Z` : (recent[0]?.[1] ?? "");

export const lastSeen = ({ recent }: Seen): string => recent.at(-1)?.[1] ?? "";
