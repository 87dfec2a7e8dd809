// What people and agents say is a small part of a coding agent's thread. The index keeps where those rows stand, so that
// they can be read alone: for the `thread_meta` row and each of them, its sequence, first byte and length.
import fs from "node:fs";
import { kindOf, type ParsedThread, parseThread } from "../format/parse.ts";
import { HEADER, parseTable, type Table } from "../format/table.ts";
import { isSpeech } from "../rank/weights.ts";
import { readThread, withFile } from "./read.ts";
import { stampOf } from "./stamp.ts";
import type { ThreadFile } from "./thread-file.ts";

export interface SpeechPlaces {
  /** That of the file when they were taken. */
  stamp: number;
  places: Uint32Array;
}

/** None for a file that is not laid out as we write it. */
export function locateSpeech(file: ThreadFile, text: string, table: Table, { messages }: ParsedThread): Uint32Array {
  const places: number[] = [];
  let [start, sequence] = [HEADER.length, 0];
  for (const row of table.rows) {
    const [kind, length] = [kindOf(row), Buffer.byteLength(row.raw ?? "")];
    const message = kind.startsWith("thread_") ? undefined : messages[sequence++];
    if (message ? isSpeech(message) : kind === "thread_meta") places.push(message?.sequence ?? 0, start, length);
    start += length;
  }
  return new Uint32Array(text.startsWith(HEADER) && start === fs.statSync(file.path).size ? places : []);
}

/** A thread with only what was said. The whole file is parsed if it has changed since `known` was taken. */
export function readSpeech(file: ThreadFile, known: SpeechPlaces | undefined): ParsedThread {
  const read = known?.places.length ? withFile(file, (descriptor) => readPlaces(file, descriptor, known)) : null;
  const { thread, messages } = read ?? readThread(file);
  return { thread, messages: messages.filter(isSpeech) };
}

function readPlaces({ id }: ThreadFile, descriptor: number, { stamp, places }: SpeechPlaces): ParsedThread | null {
  if (stampOf(fs.fstatSync(descriptor)) !== stamp) return null;
  const bytes = Buffer.allocUnsafe(places.reduce((size, value, at) => (at % 3 === 2 ? size + value : size), 0));
  for (let at = 0, filled = 0; at < places.length; at += 3)
    filled += fs.readSync(descriptor, bytes, filled, places[at + 2] ?? 0, places[at + 1] ?? 0);
  const parsed = parseThread(id, parseTable(HEADER + bytes.toString()));
  const sequences = places.filter((value, at) => at % 3 === 0 && value > 0);
  for (const [at, message] of parsed.messages.entries()) message.sequence = sequences[at] ?? 0;
  return parsed;
}
