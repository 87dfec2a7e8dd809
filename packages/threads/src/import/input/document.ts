import fs from "node:fs";
import path from "node:path";
import { isObject, type Json, parseJson } from "@botholomew/base";

const MAX_BYTES = 256 * 1024 * 1024;

/** A shell's redirection may have made the file UTF-16. */
export function readText(file: string): string {
  if (fs.statSync(file).size > MAX_BYTES) throw new Error("it is over the limit of 256 MiB");
  const bytes = fs.readFileSync(file);
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8", { fatal: true })
    .decode(bytes)
    .replace(/\r\n?/g, "\n");
}

/** A log that is one JSON object. A shell's redirection may have put a line before it. */
export function readDocument(file: string): Json {
  const document = parseJson(readText(file).replace(/^Exporting session[^\n{]*/, ""));
  if (isObject(document)) return document;
  throw new Error("it is not one whole JSON object");
}

/** A file that a tool keeps beside its logs. Undefined if it is missing, or is not JSON. */
export function readBeside(...parts: string[]): unknown {
  const file = path.join(...parts);
  return fs.existsSync(file) ? parseJson(readText(file)) : undefined;
}
