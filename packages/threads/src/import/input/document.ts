import fs from "node:fs";
import { isJson, type Json, parseJson } from "./json.ts";

const MAX_BYTES = 256 * 1024 * 1024;

/** A log that is one JSON object. A shell's redirection may have put a line before it, or made it UTF-16. */
export function readDocument(file: string): Json {
  if (fs.statSync(file).size > MAX_BYTES) throw new Error("it is over the limit of 256 MiB");
  const bytes = fs.readFileSync(file);
  const text = new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8", { fatal: true }).decode(bytes);
  const document = parseJson(text.replace(/^Exporting session[^\n{]*/, ""));
  if (isJson(document)) return document;
  throw new Error("it is not one whole JSON object");
}
