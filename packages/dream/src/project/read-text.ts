import { readFile } from "node:fs/promises";

/** Null if there is no such file. A byte-order mark is kept, and bytes that are not UTF-8 are an error. */
export async function readText(file: string): Promise<string | null> {
  const bytes = await readFile(file).catch((error: NodeJS.ErrnoException): null => {
    if (error.code === "ENOENT") return null;
    throw error;
  });
  return bytes && new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
}
