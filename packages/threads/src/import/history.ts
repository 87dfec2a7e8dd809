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

/** Each folder in which a conversation was held, whatever its project, with how many. It writes nothing. */
export async function listHistoryFolders(where: Whereabouts): Promise<Map<string, number>> {
  const folders = new Map<string, number>();
  for (const source of SOURCE_NAMES) {
    const list = async (): Promise<Log[]> => listLogs(source, findPlaces(source, where));
    for (const log of await list().catch((): Log[] => [])) {
      const folder = log.isSubagent ? null : (await log.start().catch((): null => null))?.folder;
      if (folder) folders.set(folder, (folders.get(folder) ?? 0) + 1);
    }
  }
  return folders;
}
