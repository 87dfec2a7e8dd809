// A row of `vectors` has the passages of what one side said in one thread, in order. For each, `keys` has a hash of its
// message, `bytes` its vector with a byte for each number, and `scales` what one unit of those bytes is worth.
import { type Index, wordsOfBlob } from "../fulltext/database.ts";
import type { Message } from "../thread.ts";

/** Whose messages get vectors, in the order that they get them. What tools print is found by its words. */
export const SPEAKERS = ["user", "assistant"] as const;

export type Speaker = (typeof SPEAKERS)[number];

export interface Passage {
  key: number;
  scale: number;
  bytes: Int8Array;
}

export interface VectorRow {
  keys: Uint8Array;
  scales: Uint8Array;
  bytes: Uint8Array;
}

/** Ties vectors to a message's text and not to its place, so that no edit of the file can give it another's. */
export function keyOf({ content }: Pick<Message, "content">): number {
  let hash = content.length;
  for (let at = 0; at < content.length; at++) hash = Math.imul(hash ^ content.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

export function toPassage(key: number, vector: Float32Array): Passage {
  const scale = vector.reduce((peak, value) => Math.max(peak, Math.abs(value)), 0) / 127;
  return { key, scale, bytes: Int8Array.from(vector, (value) => Math.round(value / scale)) };
}

export function parsePassages(row: VectorRow): Passage[] {
  const keys = wordsOfBlob(row.keys);
  const scales = new Float32Array(wordsOfBlob(row.scales).buffer);
  const width = row.bytes.length / keys.length;
  return Array.from(keys, (key, place) => ({
    key,
    scale: scales[place] ?? 0,
    bytes: new Int8Array(row.bytes.buffer, row.bytes.byteOffset + place * width, width),
  }));
}

export function readPassages(index: Index, thread: number, model: string, role: Speaker): Passage[] {
  const sql = "SELECT keys, scales, bytes FROM vectors WHERE thread = ? AND model = ? AND role = ?";
  return index.query<VectorRow>(sql, thread, model, role).flatMap(parsePassages);
}

export function writePassages(
  index: Index,
  { thread, model, role, stamp }: { thread: number; model: string; role: Speaker; stamp: number },
  passages: Passage[],
): void {
  const dropped = index.query(
    "DELETE FROM vectors WHERE thread = ? AND model = ? AND role = ? RETURNING 1",
    thread,
    model,
    role,
  );
  if (dropped.length > 0) index.query("INSERT OR IGNORE INTO leftovers VALUES (1)");
  // The driver takes an empty array for NULL.
  index.query(
    "INSERT INTO vectors VALUES (?, ?, ?, ?, coalesce(?, x''), coalesce(?, x''), coalesce(?, x''))",
    thread,
    model,
    role,
    stamp,
    new Uint8Array(Uint32Array.from(passages, ({ key }) => key).buffer),
    new Uint8Array(Float32Array.from(passages, ({ scale }) => scale).buffer),
    Buffer.concat(passages.map(({ bytes }) => new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length))),
  );
}

/** The cosine of the passage's vector and a question's. */
export function likenessOf({ bytes, scale }: Passage, question: Float32Array): number {
  if (bytes.length !== question.length) return 0;
  let product = 0;
  for (let at = 0; at < bytes.length; at++) product += (bytes[at] ?? 0) * (question[at] ?? 0);
  return product * scale;
}
