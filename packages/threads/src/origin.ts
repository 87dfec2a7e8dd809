import type { Message, Thread } from "./thread.ts";

/** Who is behind a message. A role alone does not say: schedulers also speak as `user`. */
export type Origin = "human" | "automation" | "agent" | "tool";

const SCHEDULED_PROMPT = /^\s*(?:\[(?:cron|heartbeat)\b[^\]\n]*\]|Read HEARTBEAT\.md\b|HEARTBEAT(?:_OK)?\s*$)/;

export function originOf(
  thread: Pick<Thread, "type">,
  message: Pick<Message, "role" | "kind" | "content" | "withdrawn">,
): Origin {
  if (message.role === "tool" || message.kind === "tool_result") return "tool";
  if (message.role === "assistant") return "agent";
  const typed = message.role === "user" && message.kind === "message" && thread.type === "chat_session";
  return typed && !message.withdrawn && !SCHEDULED_PROMPT.test(message.content) ? "human" : "automation";
}

/** Whether the thread is a dream's own audit log. */
export function isAuditThread(thread: Pick<Thread, "title">): boolean {
  return thread.title.startsWith("Dream — ");
}
