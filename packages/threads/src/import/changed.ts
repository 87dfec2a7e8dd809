import type { ThreadActivity } from "../store.ts";
import type { ImportCache } from "./cache.ts";
import type { Log } from "./source.ts";

/** The logs that changed since they were imported, or whose threads have lost messages since. */
export function selectChangedLogs(logs: Log[], cache: ImportCache, activity: ThreadActivity[]): Log[] {
  const counts = new Map(
    activity.map(({ thread, message_count }: ThreadActivity): [string, number] => [thread.id, message_count]),
  );
  const isIntact = ([id, count]: [string, unknown]): boolean => (counts.get(id) ?? 0) >= Number(count);
  return logs.filter((log: Log): boolean => {
    const { threads } = cache.recall(log);
    return threads === undefined || !Object.entries(threads).every(isIntact);
  });
}
