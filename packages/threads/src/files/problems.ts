import { codeOf, messageOf } from "@botholomew/base";
import { ThreadError } from "../errors.ts";
import { Damage } from "../format/damage.ts";
import type { ThreadProblem } from "../store.ts";
import type { ThreadFile } from "./thread-file.ts";

export type OnProblem = ((problem: ThreadProblem) => void) | undefined;

/** For work on many threads: a file that cannot be read is reported and gives null, as does one that has just gone. */
export function readOrReport<T>(file: ThreadFile, onProblem: OnProblem, read: (file: ThreadFile) => T): T | null {
  try {
    return read(file);
  } catch (error) {
    if (!(error instanceof Damage) && codeOf(error) === null) throw error;
    if (codeOf(error) !== "ENOENT") onProblem?.(problemOf(file, error));
    return null;
  }
}

/** For work on one thread: damage becomes an error that names the file. */
export function readOrThrow<T>(file: ThreadFile, read: (file: ThreadFile) => T): T {
  try {
    return read(file);
  } catch (error) {
    if (!(error instanceof Damage)) throw error;
    throw new ThreadError("damaged_thread", problemOf(file, error).message, {
      hint: "Repair the file in a text editor, or delete the thread. It was not changed.",
      cause: error,
    });
  }
}

export function problemOf(file: ThreadFile, error: unknown): ThreadProblem {
  const row = error instanceof Damage ? error.row : null;
  const place = row === null ? file.path : `${file.path}, row ${row}`;
  return { thread_id: file.id, file: file.path, row, message: `Cannot read ${place}: ${messageOf(error)}.` };
}
