import fs from "node:fs";
import path from "node:path";
import { isObject, type Json, objectOf, parseJson } from "@botholomew/base";
import type { Conversation } from "../conversation.ts";
import { findClues } from "../project/clues.ts";
import { type Log, type LogStart, type Source, startOf } from "../source.ts";
import { Tally } from "../tally.ts";
import { findFiles, stampOf } from "./files.ts";

const CHUNK_BYTES = 16 * 1024;
const MAX_LINE_LENGTH = 128 * 1024 * 1024;
const MAX_PEEKED_RECORDS = 500;

export type Records = AsyncIterable<Json> | Iterable<Json>;
type Chunks = AsyncIterable<Uint8Array | string>;

/** Turns one log's records into conversations. `name` is a key for a log that gives none of its own. */
export type Reader = (records: Records, tally: Tally, name: string) => Promise<Conversation[]>;

export function isJsonLines(name: string): boolean {
  return /\.jsonl(?:\.zst)?$/.test(name);
}

export function jsonLinesLog(file: string, reader: Reader): Log {
  const name = path.basename(file).replace(/\.jsonl.*/, "");
  return {
    ...fileLog(file),
    start: (): Promise<LogStart> => findStartOf(file),
    read: (tally: Tally): Promise<Conversation[]> => reader(readRecords(file, tally), tally, name),
  };
}

/** For `Source.list`, where every such file below a place is a log. */
export function listJsonLines(reader: Reader): Source["list"] {
  return async (place: string): Promise<Log[]> =>
    findFiles(place, isJsonLines).map((file) => jsonLinesLog(file, reader));
}

/** What every log that has a file to itself shares. */
export function fileLog(file: string): Omit<Log, "start" | "read"> {
  return { file, stamp: stampOf(file), clues: () => findClues(readChunks(file)) };
}

export function readRecords(file: string, tally: Tally): Records {
  return parseRecords(readChunks(file), tally);
}

export async function* parseRecords(chunks: Chunks, tally: Tally): AsyncGenerator<Json> {
  let number = 0;
  for await (const [line, isWhole] of splitLines(chunks)) {
    tally.line = ++number;
    if (line.trim() === "") continue;
    const record = parseJson(line);
    // The tool may be writing its last line right now.
    if (record === undefined && !isWhole && number > 1 && line.startsWith("{")) tally.skip("incomplete");
    else {
      tally.records++;
      if (isObject(record)) yield record;
      else tally.unknown("a line is not a JSON object");
    }
  }
  tally.line = null;
}

/** Not `readline`, which also ends a line at characters that JSON allows inside a string. */
async function* splitLines(chunks: Chunks): AsyncGenerator<[line: string, isWhole: boolean]> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let pending = "";
  for await (const chunk of chunks) {
    const lines = (typeof chunk === "string" ? chunk : decoder.decode(chunk, { stream: true })).split("\n");
    const rest = lines.pop() ?? "";
    for (const line of lines) {
      yield [pending + line, true];
      pending = "";
    }
    pending += rest;
    if (pending.length > MAX_LINE_LENGTH) throw new Error("a line is over the limit of 128 MiB");
  }
  yield [pending, false];
}

async function* readChunks(file: string): Chunks {
  if (!file.endsWith(".zst")) return yield* readBytes(file);
  const { Decompress } = await import("fzstd");
  const output: Uint8Array[] = [];
  const decompress = new Decompress((chunk: Uint8Array): void => void output.push(chunk));
  for (const chunk of readBytes(file)) {
    decompress.push(chunk);
    yield* output.splice(0);
  }
  decompress.push(new Uint8Array(), true);
  yield* output;
}

/** Not a stream, which costs more to set up than reading the first line of a log does. */
function* readBytes(file: string): Generator<Uint8Array> {
  const descriptor = fs.openSync(file, "r");
  try {
    for (;;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = fs.readSync(descriptor, chunk);
      if (length === 0) return;
      yield chunk.subarray(0, length);
    }
  } finally {
    fs.closeSync(descriptor);
  }
}

/** A log in which no line can be read may be this project's, so it must not pass for one that names no folder. */
async function findStartOf(file: string): Promise<LogStart> {
  const tally = new Tally();
  const start = await findStart(readRecords(file, tally));
  if (!start.folder && tally.records > 0 && tally.understood === 0) throw new Error("no line can be read");
  return start;
}

export async function findStart(records: Records): Promise<LogStart> {
  let count = 0;
  for await (const record of records) {
    const folder = record.cwd ?? objectOf(record.payload).cwd ?? objectOf(objectOf(record.data).context).cwd;
    if (folder || ++count >= MAX_PEEKED_RECORDS) return startOf(folder, record.timestamp);
  }
  return startOf(null, null);
}
