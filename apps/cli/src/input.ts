import { open } from "node:fs/promises";
import { messageOf } from "@botholomew/base";
import { decodeText } from "./decode.ts";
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

/** All of those bytes as the text of an entry or a proposal. It stops at the limit, so an endless stream ends. */
export async function readText(file: string | undefined, what: string, limitMb: number, hint: string): Promise<string> {
  const name = !file || file === "-" ? "Standard input" : file;
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of readInput(file, hint)) {
    size += chunk.length;
    if (size > limitMb * 1e6) throw new CliError(`${what}_too_large`, `${name} is over ${limitMb} MB.`, { hint });
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks), name, `invalid_${what}`);
}
