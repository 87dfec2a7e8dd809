import type { Embedder } from "@botholomew/base";
import { ThreadError } from "../errors.ts";
import type { ThreadFolder } from "../files/folder.ts";
import { readOrReport } from "../files/problems.ts";
import { readThread } from "../files/read.ts";
import { readStamp, UNSETTLED } from "../files/stamp.ts";
import type { Index } from "../fulltext/database.ts";
import { redact } from "../redact/index.ts";
import type { IndexOptions } from "../store.ts";
import { findPassages } from "./passages.ts";
import type { Pending } from "./pending.ts";
import { keyOf, type Passage, readPassages, toPassage, writePassages } from "./vectors.ts";

/** The model is given about this many passages at a time, and the clock is read between. */
const BATCH = 16;

export interface Embedding extends IndexOptions {
  index: Index;
  folder: ThreadFolder;
  embedder: Embedder;
  /** Asked before each batch. */
  goOn(done: number): boolean;
}

/** Works through `pending` in order, saving as it goes. Returns what is left. */
export async function embedPending(pending: Pending[], embedding: Embedding): Promise<Pending[]> {
  for (const [done, next] of pending.entries()) {
    const goOn = (): boolean => embedding.goOn(done);
    if (!goOn() || !(await embedSpeaker(next, embedding, goOn))) return pending.slice(done);
    embedding.onProgress?.(done + 1, pending.length, "meaning");
  }
  return [];
}

export async function embedTexts(embedder: Embedder, texts: string[], signal?: AbortSignal): Promise<Float32Array[]> {
  signal?.throwIfAborted();
  const vectors = await embedder.embed(texts, { signal });
  const isSound = (vector: Float32Array): boolean =>
    vector.length > 0 && vector.length === vectors[0]?.length && vector.every(Number.isFinite);
  if (vectors.length === texts.length && vectors.every(isSound)) return vectors;
  throw new ThreadError("invalid_input", `The embedder ${embedder.id} did not give a vector for each text.`, {
    hint: "It must return one Float32Array of finite numbers for each, in order.",
  });
}

/** Embeds the messages that have no vectors yet. False if it had to stop before the last. */
async function embedSpeaker(pending: Pending, embedding: Embedding, goOn: () => boolean): Promise<boolean> {
  const { index, folder, embedder, signal } = embedding;
  const { id, thread, role, stamp } = pending;
  const file = folder.find(id);
  const before = file && readStamp(file);
  const messages = file && readOrReport(file, undefined, readThread)?.messages;
  if (!file || !messages) return true;

  const said = messages.filter((message) => message.role === role && message.kind === "message");
  const texts = new Map(said.map((message) => [keyOf(message), message.content]));
  const passages: Passage[] = readPassages(index, thread, embedder.id, role).filter(({ key }) => texts.has(key));
  for (const { key } of passages) texts.delete(key);

  let batch: { key: number; text: string }[] = [];
  for (const [key, content] of texts) {
    const text = redact(content);
    for (const span of findPassages(text)) batch.push({ key, text: text.slice(...span).trim() });
    texts.delete(key);
    if (batch.length === 0 || (batch.length < BATCH && texts.size > 0)) continue;
    const vectors = await embedTexts(
      embedder,
      batch.map((each) => each.text),
      signal,
    );
    passages.push(...vectors.map((vector, place) => toPassage(batch[place]?.key ?? 0, vector)));
    batch = [];
    if (!goOn()) break;
  }

  const isWhole = texts.size === 0;
  index.transaction((): void => {
    // Text that was erased while the model worked must leave no vector.
    const isListed = index.query("SELECT 1 FROM threads WHERE number = ? AND id = ?", thread, id).length > 0;
    if (!isListed || readStamp(file) !== before) return;
    writePassages(index, { thread, model: embedder.id, role, stamp: isWhole ? stamp : UNSETTLED }, passages);
  });
  return isWhole;
}
