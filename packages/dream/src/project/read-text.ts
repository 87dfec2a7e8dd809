import { isUtf8 } from "node:buffer";
import { readFile } from "node:fs/promises";
import { DreamError } from "../core/errors.ts";

/** Null if there is no such file. A byte-order mark is kept, and bytes that are not UTF-8 are an error. */
export async function readText(file: string): Promise<string | null> {
  const bytes = await readFile(file).catch((error: NodeJS.ErrnoException): null => {
    if (error.code === "ENOENT") return null;
    throw error;
  });
  if (bytes && !isText(bytes))
    throw new DreamError("unreadable_file", `${file} is not UTF-8 text.`, { hint: "Save it again as UTF-8." });
  return bytes?.toString() ?? null;
}

/** UTF-16 with no byte-order mark passes for UTF-8, but for its NUL bytes. */
export function isText(bytes: Buffer): boolean {
  return isUtf8(bytes) && !bytes.includes(0);
}
