import { type Message, originOf, type ThreadPage } from "@botholomew/threads";
import { MENDS, readAfterthought } from "../core/cues/doubts.ts";
import { messageKey } from "../core/evidence.ts";

/** In sentences. Of a longer message, there is no telling which part the next one mends. */
const SHORT_MESSAGE = 3;
const SENTENCE_END = /(?<=[.!?])\s+|\n+/;

/** Whether a message takes back, corrects or limits the one before. It is mostly about something else, so only its opening can. */
export function mends(message: string, before: string): boolean {
  const [opening = ""] = message.trim().split(SENTENCE_END, 1);
  const isCued = readAfterthought(opening) !== null || MENDS.test(opening);
  return isCued && before.trim().split(SENTENCE_END).length <= SHORT_MESSAGE;
}

/**
 * The keys of the person's messages from which something may be stored that no longer holds: those that they have since
 * put off the record, and the last one that was read, if the first `wanted` one mends it.
 */
export function listTakenBack({ thread, messages }: ThreadPage, visible: Message[], wanted: Message[]): string[] {
  const said = messages.filter((message) => message.kind === "message" && originOf(thread, message) === "human");
  const at = said.findIndex((message) => wanted.includes(message));
  const [read, next] = [said[at - 1], said[at]];
  // After a question, "never mind" and "only the first" are answers to it.
  const asked = next && messages.findLast(({ kind, sequence }) => kind === "message" && sequence < next.sequence);
  const isAnswer = asked?.role === "assistant" && asked.content.trimEnd().endsWith("?");
  const mended = read && next && !isAnswer && mends(next.content, read.content) ? [read] : [];
  const shown = new Set(visible);
  return [...said.filter((message) => !shown.has(message)), ...mended].map(messageKey);
}
