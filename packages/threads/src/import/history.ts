import { SOURCE_NAMES, type SourceName } from "../sources/index.ts";
import { ImportCache } from "./cache.ts";
import { findLogs } from "./places.ts";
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
  return surveySources(where, async (source: SourceName, logs: Log[]): Promise<History[]> => {
    const cache = new ImportCache(where.filesDir ?? where.projectDir, source);
    const selected = await selectProjectLogs(logs, { folders, cache, tally: new Tally() });
    const conversations = [...selected].filter(([log, start]): boolean => Boolean(start) && !log.isSubagent).length;
    return conversations > 0 ? [{ source, conversations }] : [];
  });
}

/** The folder in which each conversation was held, whatever its project. It writes nothing. */
export async function listHistoryFolders(where: Whereabouts): Promise<{ source: SourceName; folder: string }[]> {
  return surveySources(where, async (source: SourceName, logs: Log[]) => {
    const folders: string[] = [];
    for (const log of logs) if (!log.isSubagent) folders.push((await log.start().catch(() => null))?.folder ?? "");
    return folders.filter(Boolean).map((folder: string) => ({ source, folder }));
  });
}

/** This is only a suggestion, so a source that is missing or unreadable is one with nothing to suggest. */
async function surveySources<T>(
  where: Whereabouts,
  survey: (source: SourceName, logs: Log[]) => Promise<T[]>,
): Promise<T[]> {
  const found: T[][] = [];
  for (const source of SOURCE_NAMES)
    found.push(
      await findLogs(source, where)
        .then(({ logs }) => survey(source, logs))
        .catch((): T[] => []),
    );
  return found.flat();
}
