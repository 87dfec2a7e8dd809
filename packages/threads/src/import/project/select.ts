import fs from "node:fs";
import path from "node:path";
import type { ImportCache } from "../cache.ts";
import type { Log, LogStart } from "../source.ts";
import type { Tally } from "../tally.ts";
import { confirmClues } from "./clues.ts";
import type { ProjectFolders } from "./folders.ts";

interface Selecting {
  folders: ProjectFolders;
  cache: ImportCache;
  tally: Tally;
  signal?: AbortSignal;
}

/** A log whose folder no longer exists. */
interface Stray {
  log: Log;
  folder: string;
  clues: string[];
}

/**
 * The project's logs, each with its start. One that names no folder goes by where its own file is. One that cannot be
 * read is selected with no start, so that reading it reports the cause.
 */
export async function selectProjectLogs(logs: Log[], selecting: Selecting): Promise<Map<Log, LogStart | undefined>> {
  const { folders, cache, tally, signal } = selecting;
  const starts = new Map<Log, LogStart | undefined>();
  const strays: Stray[] = [];
  for (const log of logs) {
    signal?.throwIfAborted();
    const memo = cache.recall(log);
    const start = memo.start ?? (await log.start().catch((): undefined => undefined));
    if (!memo.start) cache.remember(log, { start });
    const folder = start?.folder;
    if (folder && folders.isPredecessors(folder, log.file)) tally.skip("other_project");
    else if (!start || folders.includes(folder ?? log.file, start.time)) starts.set(log, start);
    else if (folder && path.isAbsolute(folder) && !fs.existsSync(folder)) {
      const clues = memo.clues ?? (await log.clues?.().catch((): string[] => [])) ?? [];
      if (!memo.clues) cache.remember(log, { clues });
      strays.push({ log, folder, clues });
      starts.set(log, start);
    } else tally.skip(folder ? "other_project" : "no_folder");
  }
  const disowned = listDisowned(strays, folders);
  for (const { log } of disowned) starts.delete(log);
  tally.skip("other_project", disowned.length);
  return starts;
}

/** One log's clue speaks for the others of its folder, unless they name a repository of their own. */
function listDisowned(strays: Stray[], folders: ProjectFolders): Stray[] {
  const all = strays.flatMap(({ clues }: Stray): string[] => clues);
  const confirmed = confirmClues(all, folders);
  const isProven = ({ clues }: Stray): boolean => clues.some((clue: string): boolean => confirmed.has(clue));
  const proven = new Set(strays.filter(isProven).map(({ folder }: Stray): string => folder));
  const namesNone = ({ clues }: Stray): boolean => clues.every((clue: string): boolean => clue.startsWith("commit "));
  return strays.filter((stray: Stray): boolean => !isProven(stray) && !(proven.has(stray.folder) && namesNone(stray)));
}
