import type { Message, ThreadPage } from "@botholomew/threads";
import type { Checkpoint } from "../core/accepted.ts";
import { fingerprint } from "../core/text.ts";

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
  const markOf = (message: Message): string =>
    isRevisable(message) ? message.created_at : `${message.role} ${message.content.replaceAll("\r\n", "\n").trim()}`;
  return fingerprint([...messages.slice(0, count).map(markOf), ""].join("\0")).slice(0, 16);
}
