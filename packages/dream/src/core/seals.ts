import { createHash } from "node:crypto";
import type { Message, ThreadPage } from "@botholomew/threads";

/** A thread as it was when it was read. The cursor counts messages, so it holds only while these stay in their places. */
export interface Seal {
  id: string;
  count: number;
  digest: string;
  /** While the thread's file has this stamp, it need not be read to know that the seal holds. */
  stamp?: number;
  /** Set when it had been rewritten, so that what was recorded of it before no longer counts. */
  restart?: boolean;
}

export function sealOf(page: ThreadPage): Seal {
  return { id: page.thread.id, count: page.messages.length, digest: digestOf(page, page.messages.length) };
}

/** Whether the thread has only grown since. */
export function sealHolds({ count, digest }: Seal, page: ThreadPage): boolean {
  return page.messages.length >= count && digestOf(page, count) === digest;
}

/** A plan that is approved late knows less of a thread than the dreams that ran meanwhile. */
export function laterSeal(earlier: Seal | undefined, next: Seal): Seal {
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
