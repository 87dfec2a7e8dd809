import { isUtf8 } from "node:buffer";
import { CliError } from "./errors.ts";

/** Without its byte-order mark. UTF-16 that has none passes for UTF-8, but for its NUL bytes. */
export function decodeText(bytes: Uint8Array, name: string, code: string): string {
  if (isUtf8(bytes) && !bytes.includes(0)) return new TextDecoder().decode(bytes);
  throw new CliError(code, `${name} is not UTF-8 text.`, { hint: "Save it again as UTF-8." });
}
