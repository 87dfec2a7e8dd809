import { SOURCE_NAMES, type SourceName } from "../sources/index.ts";
import { ImportCache } from "./cache.ts";
import { findPlaces, listLogs } from "./places.ts";
import { ProjectFolders } from "./project/folders.ts";
import { selectProjectLogs } from "./project/select.ts";
import type { Whereabouts } from "./source.ts";
import { Tally } from "./tally.ts";

interface History {
  source: SourceName;
  /** Not counting subagents'. */
  conversations: number;
}

export interface MeasuredHistory extends History {
  /** The size of the logs, most of which is tool output. Sessions in a database are not counted. */
  bytes: number;
  /** When the first and the last conversation began, if the logs say. */
  first_at: string | null;
  last_at: string | null;
}

/** The sources that hold conversations of this project. It writes nothing. */
export async function findHistory(where: Whereabouts): Promise<History[]> {
  return (await measureHistory(where)).map(
    ({ source, conversations }: History): History => ({ source, conversations }),
  );
}

/** As `findHistory`, and how much each holds. Only a log whose folder is gone is read past its start. */
export async function measureHistory(where: Whereabouts): Promise<MeasuredHistory[]> {
  const folders = new ProjectFolders(where.projectDir);
  const found: MeasuredHistory[] = [];
  for (const source of SOURCE_NAMES) {
    // This is only a suggestion, so a source that is missing or unreadable is one with nothing to suggest.
    const history = await measure(source, where, folders).catch((): null => null);
    if (history?.conversations) found.push(history);
  }
  return found;
}

async function measure(source: SourceName, where: Whereabouts, folders: ProjectFolders): Promise<MeasuredHistory> {
  const logs = await listLogs(source, findPlaces(source, where));
  const cache = new ImportCache(where.projectDir, source);
  const history: MeasuredHistory = { source, conversations: 0, bytes: 0, first_at: null, last_at: null };
  for (const [log, start] of await selectProjectLogs(logs, { folders, cache, tally: new Tally() })) {
    if (!start) continue;
    history.bytes += log.bytes ?? 0;
    if (!log.isSubagent) history.conversations++;
    const time = start.time === null ? null : new Date(start.time).toISOString();
    if (time && time <= (history.first_at ?? time)) history.first_at = time;
    if (time && time >= (history.last_at ?? time)) history.last_at = time;
  }
  return history;
}
