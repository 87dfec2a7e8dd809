import { appendFileSync, mkdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";

const MAX_LOG_BYTES = 1024 * 1024;

/** A full log replaces the one before it, so there are two at most. */
export function appendLine(file: string, line: string): void {
  const folder = path.dirname(file);
  if (mkdirSync(folder, { recursive: true }))
    writeFileSync(path.join(folder, ".gitignore"), `/${path.basename(file)}*\n`);
  const size = statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  if (size > 0 && size + Buffer.byteLength(line) > MAX_LOG_BYTES) renameSync(file, `${file}.1`);
  appendFileSync(file, line, { mode: 0o600 });
}
