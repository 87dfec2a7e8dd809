import type { ThreadStore } from "../store.ts";
import type { Message } from "../thread.ts";
import { ERASURE } from "./align.ts";
import { cleanEntry, titleOf } from "./clean.ts";
import { type Deletion, readDeletions } from "./deleted.ts";
import { fingerprint, isErased, tailOf } from "./identity.ts";
import { keepsTimes } from "./sources.ts";

/** What a thread still holds of a conversation that was deleted on another machine. */
export interface Leftover {
  id: string;
  /** The messages that it replays, as a fork does. Without them, it is that conversation itself. */
  sequences?: number[];
  /** Empty if the record does not say. */
  deleted_at: string;
}

/** It needs no log, unlike an import, so it serves a machine that has only the threads. */
export async function findLeftovers(threads: ThreadStore, filesDir: string): Promise<Leftover[]> {
  const deletions = readDeletions(filesDir);
  const found: Leftover[] = [];
  for (const { thread, last_message_at } of deletions.length > 0 ? await threads.activity() : []) {
    const { id, source, started_at } = thread;
    const own = deletions.find((each) => (source ? tailOf(each.id) === tailOf(id) : each.id === id));
    if (own) found.push({ id, deleted_at: own.at });
    const withTime = keepsTimes(source);
    // A replay that keeps no times can come at any time after.
    const near = deletions.filter(({ from, to }) =>
      withTime ? from <= (last_message_at ?? "") && started_at <= to : from <= started_at,
    );
    if (own || !source || near.length === 0) continue;
    const { messages } = await threads.read(id);
    const prints = new Map(messages.map((message) => [message, fingerprint(cleanEntry(message), withTime)]));
    for (const deletion of near) {
      const sequences = findReplay(prints, deletion, withTime).map(({ sequence }) => sequence);
      if (sequences.length > 0) found.push({ id, sequences, deleted_at: deletion.at });
    }
  }
  return found;
}

export async function eraseLeftover(threads: ThreadStore, { id, sequences }: Leftover): Promise<void> {
  if (!sequences) return threads.delete(id);
  const kept = (await threads.read(id)).messages.filter(
    (each) => !sequences.includes(each.sequence) && !isErased(each),
  );
  const messages = sequences.map((sequence) => ({ sequence, ...ERASURE }));
  await threads.revise(id, { title: titleOf({ title: "" }, kept), messages });
  // Only a rewrite takes the old text out of the caches.
  await threads.rewrite(id, (text: string): string => text);
}

/** Where text alone tells, a replay is how the thread opens. Two conversations may open with one prompt, but get different replies. */
function findReplay(prints: Map<Message, string>, deletion: Deletion, withTime: boolean): Message[] {
  const gone = new Set<string | undefined>(deletion.prints);
  const messages = [...prints.keys()].filter((message) => !isErased(message) || gone.has(prints.get(message)));
  if (withTime) return messages.filter((message) => gone.has(prints.get(message)));
  const end = messages.findIndex((message) => !gone.has(prints.get(message)));
  const opening = messages.slice(0, end === -1 ? undefined : end);
  return ["user", "assistant"].every((role) => opening.some((message) => message.role === role)) ? opening : [];
}
