import fs from "node:fs";
import type { ThreadFile } from "./thread-file.ts";

/** The coarsest tick of a file system's clock. A file younger than this could change again and keep its times. */
const CLOCK_TICK_MS = 2000;

/** Equal to no stamp that a cache may trust. */
export const UNSETTLED = -1;

/** A number that changes whenever the file does, even if a program puts its modification time back. */
export function stampOf({ size, mtimeMs, ctimeMs }: fs.Stats): number {
  return Math.round(ctimeMs * 1000) + Math.round(mtimeMs * 1000) + size;
}

/** The stamp under which to cache what is read from the file next. Why a file cannot be read is left to the reader. */
export function readSettledStamp(file: Pick<ThreadFile, "path">, now: number): number {
  try {
    const stats = fs.statSync(file.path);
    return Math.abs(now - stats.ctimeMs) < CLOCK_TICK_MS ? UNSETTLED : stampOf(stats);
  } catch {
    return UNSETTLED;
  }
}

/** For telling whether the file changes while this process works on what it read. */
export function readStamp(file: ThreadFile): number {
  const stats = fs.statSync(file.path, { throwIfNoEntry: false });
  return stats ? stampOf(stats) : UNSETTLED;
}
