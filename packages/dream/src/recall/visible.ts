import { type Message, originOf, type Thread } from "@botholomew/threads";
import { redact } from "@botholomew/threads/redact";
import type { SnapshotMessage } from "../core/snapshot.ts";
import { withoutHidden } from "./hidden.ts";

/** Text as an engine may see it: no secret, nothing off the record, and no echo of published memory or the diary. */
export function cleanText(text: string): string {
  return redact(withoutHidden(text));
}

export function cleanMessage(thread: Thread, message: Message): SnapshotMessage {
  return {
    ...message,
    content: cleanText(message.content),
    tool_name: message.tool_name && redact(message.tool_name),
    tool_input: message.tool_input && cleanText(message.tool_input),
    origin: originOf(thread, message),
  };
}

export function cleanThread(thread: Thread): Thread {
  return { ...thread, title: cleanText(thread.title).trim() };
}
