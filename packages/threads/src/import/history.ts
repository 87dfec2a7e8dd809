import { findPlaces, listLogs, projectMatcher } from "./places.ts";
import type { Whereabouts } from "./source.ts";
import { SOURCE_NAMES, type SourceName } from "./source-name.ts";

interface History {
  source: SourceName;
  conversations: number;
}

/** The sources that hold conversations of this project. It reads only the start of each, and writes nothing. */
export async function findHistory(where: Whereabouts): Promise<History[]> {
  const found: History[] = [];
  for (const source of SOURCE_NAMES) {
    // This is only a suggestion, so a source that is missing or unreadable is one with nothing to suggest.
    const conversations = await countConversations(source, where).catch((): number => 0);
    if (conversations > 0) found.push({ source, conversations });
  }
  return found;
}

async function countConversations(source: SourceName, where: Whereabouts): Promise<number> {
  const isOurs = projectMatcher(where.projectDir);
  let count = 0;
  for (const log of await listLogs(source, findPlaces(source, where))) {
    if (!log.isSubagent && isOurs((await log.folder().catch((): null => null)) ?? log.file)) count++;
  }
  return count;
}
