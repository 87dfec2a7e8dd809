import { SOURCE_NAMES, type SourceName } from "../sources/index.ts";
import { ImportCache } from "./cache.ts";
import { findPlaces, listLogs } from "./places.ts";
import { ProjectFolders } from "./project/folders.ts";
import { selectProjectLogs } from "./project/select.ts";
import type { Log, Whereabouts } from "./source.ts";
import { Tally } from "./tally.ts";

interface History {
  source: SourceName;
  /** Not counting subagents'. */
  conversations: number;
}

/** The sources that hold conversations of this project. It writes nothing. */
export async function findHistory(where: Whereabouts): Promise<History[]> {
  const folders = new ProjectFolders(where);
  const found: History[] = [];
  for (const source of SOURCE_NAMES) {
    // This is only a suggestion, so a source that is missing or unreadable is one with nothing to suggest.
    const conversations = await countConversations(source, where, folders).catch((): number => 0);
    if (conversations > 0) found.push({ source, conversations });
  }
  return found;
}

/** Only a log whose folder is gone is read past its start. */
async function countConversations(source: SourceName, where: Whereabouts, folders: ProjectFolders): Promise<number> {
  const logs = await listLogs(source, findPlaces(source, where));
  const cache = new ImportCache(where.filesDir ?? where.projectDir, source);
  const selected = await selectProjectLogs(logs, { folders, cache, tally: new Tally() });
  return [...selected].filter(([log, start]): boolean => Boolean(start) && !log.isSubagent).length;
}

/** The folder in which each conversation was held, whatever its project. It writes nothing. */
export async function listHistoryFolders(where: Whereabouts): Promise<{ source: SourceName; folder: string }[]> {
  const found: { source: SourceName; folder: string }[] = [];
  for (const source of SOURCE_NAMES) {
    const list = async (): Promise<Log[]> => listLogs(source, findPlaces(source, where));
    for (const log of await list().catch((): Log[] => [])) {
      const folder = log.isSubagent ? null : (await log.start().catch((): null => null))?.folder;
      if (folder) found.push({ source, folder });
    }
  }
  return found;
}
