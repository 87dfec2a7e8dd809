import { UNSETTLED } from "../files/stamp.ts";
import type { Index } from "../fulltext/database.ts";
import { SPEAKERS, type Speaker } from "./vectors.ts";

/** One side of a thread that may have said something since it was last embedded. */
export interface Pending {
  id: string;
  thread: number;
  role: Speaker;
  stamp: number;
}

/** What people said, in the `urgent` threads and then newest first; then likewise what agents said. Never dreams. */
export function listPending(index: Index, model: string, urgent: string[]): Pending[] {
  const first = new Set(urgent);
  return SPEAKERS.flatMap((role): Pending[] => {
    const [row] = index.query<{ list: string }>(
      `SELECT json_group_array(json_array(id, number, stamp) ORDER BY last_ms DESC) AS list FROM threads
       WHERE NOT is_dream AND (stamp = ${UNSETTLED} OR NOT EXISTS (
         SELECT 1 FROM vectors WHERE thread = number AND model = ? AND role = ? AND vectors.stamp = threads.stamp
       ))`,
      model,
      role,
    );
    const list: [string, number, number][] = JSON.parse(row?.list ?? "[]");
    const pending = list.map(([id, thread, stamp]): Pending => ({ id, thread, role, stamp }));
    return [...pending.filter(({ id }) => first.has(id)), ...pending.filter(({ id }) => !first.has(id))];
  });
}

export function countThreads(pending: Pending[]): number {
  return new Set(pending.map(({ thread }) => thread)).size;
}
