import { createHash } from "node:crypto";
import type { Message, ThreadPage } from "@botholomew/threads";
import type { Checkpoint } from "../core/accepted.ts";

export function checkpointOf(page: ThreadPage): Checkpoint {
  return { id: page.thread.id, count: page.messages.length, digest: digestOf(page, page.messages.length) };
}

/** Whether the thread has only grown since. */
export function checkpointHolds({ count, digest }: Checkpoint, page: ThreadPage): boolean {
  return page.messages.length >= count && digestOf(page, count) === digest;
}

/** A plan that is approved late knows less of a thread than the dreams that ran meanwhile. */
export function laterCheckpoint(earlier: Checkpoint | undefined, next: Checkpoint): Checkpoint {
  return earlier && !next.restart && earlier.count > next.count ? earlier : next;
}

function digestOf({ thread, messages }: ThreadPage, count: number): string {
  // A later import may correct who said a turn and how, which moves nothing.
  const isRevisable = ({ role }: Message): boolean => thread.source !== null && (role === "user" || role === "system");
  const hash = createHash("sha256");
  for (const message of messages.slice(0, count)) {
    const { role, content, created_at } = message;
    hash.update(isRevisable(message) ? created_at : `${role} ${content.replaceAll("\r\n", "\n").trim()}`).update("\0");
  }
  return hash.digest("hex").slice(0, 16);
}
