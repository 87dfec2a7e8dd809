import path from "node:path";
import type { ThreadFolder } from "../files/folder.ts";
import type { OnProblem } from "../files/problems.ts";
import { readSettledStamp, UNSETTLED } from "../files/stamp.ts";
import { type Stamped, type Survey, surveyFolder } from "../files/survey.ts";
import type { Index } from "./database.ts";

export interface Changed {
  stale: Stamped[];
  gone: string[];
  /** Null if none has changed. */
  folders: Survey["folders"] | null;
}

/**
 * What the index is behind on. Without a `survey`, it looks at the files of folders that have changed and at threads that
 * are still open, and so misses an ended thread that another program has changed in place.
 */
export function findChanged(index: Index, folder: ThreadFolder, onProblem: OnProblem, survey?: Survey): Changed {
  const now = Date.now();
  const open = readStamps(index, "id", "threads WHERE is_open OR stamp < 0");
  const saved = readStamps(index, "name", "folders");
  const isAsSaved = (name: string, stamp?: number): boolean => stamp !== UNSETTLED && stamp === saved.get(name);
  const isSame = (name: string): boolean => isAsSaved(name, readSettledStamp({ path: folder.root + name }, now));
  if (!survey && saved.size > 0 && [...saved.keys()].every(isSame)) {
    const files = [...open.keys()].flatMap((id) => folder.find(id) ?? []);
    const threads = files.map((file) => ({ file, stamp: readSettledStamp(file, now) }));
    return { stale: takeStale(threads, open), gone: [], folders: null };
  }

  const known = readStamps(index, "id", "threads");
  const { threads, folders, problems } =
    survey ??
    surveyFolder(folder, ({ id, path: file }, stamps) => {
      const name = folderOf(folder, file);
      return !open.has(id) && isAsSaved(name, stamps.get(name)) ? known.get(id) : undefined;
    });
  for (const problem of problems) onProblem?.(problem);
  const stale = takeStale(threads, known);
  const areAsSaved = saved.size === folders.size && [...folders].every((each) => isAsSaved(...each));
  return { stale, gone: [...known.keys()], folders: areAsSaved ? null : folders };
}

/** Those whose stamps are not the known ones. It leaves in `known` only the threads that were not given. */
function takeStale(threads: Stamped[], known: Map<string, number>): Stamped[] {
  return threads.filter(({ file, stamp }): boolean => {
    const isStale = stamp === UNSETTLED || stamp !== known.get(file.id);
    known.delete(file.id);
    return isStale;
  });
}

export function saveFolders(index: Index, folders: Map<string, number>): void {
  index.transaction((): void => {
    index.query("DELETE FROM folders");
    index.query("INSERT INTO folders SELECT key, value FROM json_each(?)", JSON.stringify(Object.fromEntries(folders)));
  });
}

export function folderOf({ root }: ThreadFolder, file: string): string {
  return file.slice(root.length, file.lastIndexOf(path.sep));
}

/** Two strings cross from SQLite several times faster than 20,000 rows. */
function readStamps(index: Index, key: string, rows: string): Map<string, number> {
  const [row] = index.query<{ keys: string; stamps: string }>(
    `SELECT json_group_array(${key}) AS keys, json_group_array(stamp) AS stamps FROM ${rows}`,
  );
  const [keys, stamps]: [string[], number[]] = [JSON.parse(row?.keys ?? "[]"), JSON.parse(row?.stamps ?? "[]")];
  return new Map(keys.map((each, place) => [each, stamps[place] ?? UNSETTLED]));
}
