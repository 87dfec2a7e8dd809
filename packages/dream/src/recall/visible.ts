import { type Message, originOf, type Thread } from "@botholomew/threads";
import { hasFailed } from "@botholomew/threads/internal";
import { redact } from "@botholomew/threads/redact";
import { memoize } from "../core/memoize.ts";
import type { SnapshotMessage } from "../core/snapshot.ts";
import { withoutHidden } from "./hidden.ts";

/** Texts as short as this recur: every call has its tool's name twice. */
const SHORT = 40;
const clean = (text: string): string => redact(withoutHidden(text));
const cleanShort = memoize(1000, clean);

/** Text as an engine may see it: no secret, nothing off the record, and no echo of published memory or the diary. */
export function cleanText(text: string): string {
  return text && (text.length > SHORT ? clean(text) : cleanShort(text));
}

export function cleanMessage(thread: Thread, message: Message): SnapshotMessage {
  return {
    ...message,
    content: cleanText(message.content),
    tool_name: message.tool_name && cleanText(message.tool_name),
    tool_input: message.tool_input && cleanText(message.tool_input),
    origin: originOf(thread, message),
  };
}

/** Whether it is the result of a call that succeeded. Such text is most of a coding agent's thread. */
export function isOutput(message: Message): boolean {
  return message.kind === "tool_result" && !hasFailed(message);
}

/** For a message that `isOutput`, and whose content is seldom looked at: that is cleaned only when it is. */
export function cleanOutput(thread: Thread, message: Message): SnapshotMessage {
  let cleaned: string | undefined;
  return {
    ...cleanMessage(thread, { ...message, content: "" }),
    failed: false,
    get content(): string {
      cleaned ??= cleanText(message.content);
      return cleaned;
    },
  };
}

export function cleanThread(thread: Thread): Thread {
  return { ...thread, title: cleanText(thread.title).trim() };
}
