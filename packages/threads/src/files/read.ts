import fs from "node:fs";
import { Damage } from "../format/damage.ts";
import { type ParsedThread, parseThread } from "../format/parse.ts";
import { HEADER, parseTable, type Row } from "../format/table.ts";
import { MAX_FILE_BYTES, renderSize } from "../limits.ts";
import type { Thread } from "../thread.ts";
import { isStandardTime } from "../time.ts";
import type { ThreadFile } from "./thread-file.ts";

const HEAD_BYTES = 4096;
const TAIL_BYTES = 128;
const START = new RegExp(`^${HEADER}([\\dT:.-]+Z),system,thread_meta,"((?:[^"\\n\\ufffd]|"")*)",,,,\\n`);
const ENDED_TAIL = /\n([\dT:.-]+Z),system,thread_ended,,,,,\n$/;
const OPEN_TAIL = /[^,\s],,,,\n$|,\d+,\d*\n$|,\d+\n$|",,\n$/;

export function readThread(file: ThreadFile): ParsedThread {
  return parseThread(file.id, parseTable(readText(file)));
}

/** A thread's start and end, from the two ends of its file when that has the standard layout. */
export function readSummary(file: ThreadFile): Thread {
  const rows = withFile(file, readMarkers);
  return rows ? parseThread(file.id, { rows }).thread : structuredClone(readThread(file).thread);
}

export function readText(file: ThreadFile): string {
  const bytes = withFile(file, (descriptor, size) => readBytes(descriptor, 0, size));
  try {
    // A half-written last row may stop inside a character, which `stream` allows.
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: (bytes.at(-1) ?? 0) >= 0x80 });
  } catch {
    throw new Damage(findUndecodableRow(bytes), "it is not UTF-8 text; save it again as CSV UTF-8");
  }
}

function findUndecodableRow(bytes: Buffer): number | null {
  try {
    return parseTable(bytes.toString()).rows.find(({ cells }) => cells.join().includes("\ufffd"))?.number ?? null;
  } catch {
    return null;
  }
}

export function withFile<T>(file: ThreadFile, use: (descriptor: number, size: number) => T): T {
  // Without O_NONBLOCK, opening a named pipe would wait for ever.
  const descriptor = fs.openSync(file.path, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
  try {
    const { size } = fs.fstatSync(descriptor);
    if (size <= MAX_FILE_BYTES) return use(descriptor, size);
    throw new Damage(null, `it is ${renderSize(size)}, over the limit of ${renderSize(MAX_FILE_BYTES)} for a thread`);
  } finally {
    fs.closeSync(descriptor);
  }
}

function readBytes(descriptor: number, position: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, fs.readSync(descriptor, bytes, 0, length, position));
}

/** The start and end markers, or null if only reading the whole file can tell them. */
function readMarkers(descriptor: number, size: number): Row[] | null {
  if (size <= HEAD_BYTES) return null;
  const [, startedAt, meta] = START.exec(readBytes(descriptor, 0, HEAD_BYTES).toString()) ?? [];
  if (!startedAt || !meta) return null;
  const start = { number: 2, cells: [startedAt, "system", "thread_meta", meta.replaceAll('""', '"')] };
  const tail = readBytes(descriptor, size - TAIL_BYTES, TAIL_BYTES).toString();
  const [, endedAt] = ENDED_TAIL.exec(tail) ?? [];
  if (endedAt && isStandardTime(endedAt)) return [start, { number: 3, cells: [endedAt, "system", "thread_ended"] }];
  return OPEN_TAIL.test(tail) && !tail.includes("thread_ended") ? [start] : null;
}
