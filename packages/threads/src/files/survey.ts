import type { ThreadProblem } from "../store.ts";
import type { ThreadFolder } from "./folder.ts";
import { readSettledStamp } from "./stamp.ts";
import type { ThreadFile } from "./thread-file.ts";

export interface Stamped {
  file: ThreadFile;
  stamp: number;
}

/** One look at the archive. It costs a `stat` for each thread, so the caches share it. */
export interface Survey {
  threads: Stamped[];
  /** Each folder's stamp from before it was listed, by its path under `threads/`. */
  folders: Map<string, number>;
  problems: ThreadProblem[];
}

/** `presume` may give a thread's stamp, and its file is then not looked at. */
export function surveyFolder(
  folder: ThreadFolder,
  presume?: (file: ThreadFile, folders: Survey["folders"]) => number | undefined,
): Survey {
  const now = Date.now();
  const [folders, problems]: [Survey["folders"], ThreadProblem[]] = [new Map(), []];
  const files = folder.list(
    (problem): void => void problems.push(problem),
    (dir): void => void folders.set(dir.slice(folder.root.length), readSettledStamp({ path: dir }, now)),
  );
  const threads = files.map((file) => ({ file, stamp: presume?.(file, folders) ?? readSettledStamp(file, now) }));
  return { threads, folders, problems };
}
