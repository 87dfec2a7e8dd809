import { open } from "node:fs/promises";
import { messageOf } from "@botholomew/base";
import { CliError } from "./errors.ts";

/** The bytes of a file, or of standard input if none is named. `hint` says how to give them. */
export async function* readInput(file: string | undefined, hint: string): AsyncGenerator<Uint8Array> {
  if (!file || file === "-") {
    if (process.stdin.isTTY) throw new CliError("usage", "There is nothing to read.", { hint });
    yield* process.stdin;
    return;
  }
  try {
    yield* (await open(file)).createReadStream();
  } catch (cause) {
    const reason = messageOf(cause);
    throw new CliError("unreadable_file", `Cannot read ${file} (${reason}).`, { hint, cause });
  }
}

/** All of those bytes. `tooLarge` is thrown once it has more than `maxBytes`, so an endless stream ends. */
export async function readWhole(
  file: string | undefined,
  hint: string,
  maxBytes: number,
  tooLarge: CliError,
): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of readInput(file, hint)) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
