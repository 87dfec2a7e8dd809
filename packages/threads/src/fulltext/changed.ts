import path from "node:path";
import type { ThreadFolder } from "../files/folder.ts";
import type { OnProblem } from "../files/problems.ts";
import { readSettledStamp, UNSETTLED } from "../files/stamp.ts";
import type { ThreadFile } from "../files/thread-file.ts";
import type { Index } from "./database.ts";

export interface Stale {
  file: ThreadFile;
  stamp: number;
}

/** The stamps that some threads had a moment ago, by id. */
export type Seen = ReadonlyMap<string, number | undefined>;

export interface Changed {
  stale: Stale[];
  gone: string[];
  /** Each folder's stamp from before it was listed, by its path under `threads/`. Null if none has changed. */
  folders: Map<string, number> | null;
}

/**
 * What the index is behind on. It looks at the files of folders that have changed and at threads that are still open,
 * and so misses an ended thread that another program has changed in place. With `seen`, it also looks at every thread
 * that was not seen to be as the index has it.
 */
export function findChanged(index: Index, folder: ThreadFolder, onProblem: OnProblem, seen?: Seen): Changed {
  const now = Date.now();
  const differs = (stamp: number, known?: number): boolean => stamp === UNSETTLED || stamp !== known;
  const listStale = (files: ThreadFile[], known: Map<string, number>): Stale[] =>
    files.flatMap((file): Stale[] => {
      const stamp = readSettledStamp(file, now);
      return differs(stamp, known.get(file.id)) ? [{ file, stamp }] : [];
    });
  const open = readStamps(index, "id", "threads WHERE is_open OR stamp < 0");
  const saved = readStamps(index, "name", "folders");
  const isSame = ([name, stamp]: [string, number]): boolean =>
    !differs(readSettledStamp({ path: folder.root + name }, now), stamp);
  if (!seen && saved.size > 0 && [...saved].every(isSame)) {
    const files = [...open.keys()].flatMap((id) => folder.find(id) ?? []);
    return { stale: listStale(files, open), gone: [], folders: null };
  }

  const folders = new Map<string, number>();
  const files = folder.list(onProblem, (dir): void => {
    folders.set(dir.slice(folder.root.length), readSettledStamp({ path: dir }, now));
  });
  const changed = new Set([...folders].flatMap(([name, stamp]) => (differs(stamp, saved.get(name)) ? name : [])));
  const known = readStamps(index, "id", "threads");
  const mayDiffer = (file: ThreadFile): boolean =>
    (seen && seen.get(file.id) !== known.get(file.id)) ||
    open.has(file.id) ||
    !known.has(file.id) ||
    changed.has(folderOf(folder, file.path));
  const stale = listStale(files.filter(mayDiffer), known);
  for (const { id } of files) known.delete(id);
  return { stale, gone: [...known.keys()], folders: changed.size > 0 || saved.size > folders.size ? folders : null };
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
