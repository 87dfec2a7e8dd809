import { isAuditThread, type Message, originOf, type Thread, type ThreadPage } from "@botholomew/threads";
import { redact } from "@botholomew/threads/redact";
import { BLOCK_NOTICE, GROUPS } from "../domain/published.ts";
import type { SnapshotMessage } from "../domain/snapshot.ts";

/** `/dream` as typed, and the opening of the prompt that Botholomew 0.18 logs in its place. */
const DREAM_REQUEST = /^\s*(?:\/dream(?:\s|$)|You are about to \*dream\*)/;
const BRIEF = /^\s*<!-- botholomew:brief\b/;
const OWN_BLOCK = /<!-- botholomew:(memory|diary):start v\d[\s\S]*?(?:<!-- botholomew:\1:end -->|$)/g;
/** Copying the block from rendered Markdown drops its markers. Its lists still follow its opening words. */
const PASTED_BLOCK = new RegExp(
  `${BLOCK_NOTICE}.*(?:\\s*\\n[ \\t]*(?:[-*•] .*|(?:#+ )?(?:${GROUPS.map(([, title]) => title).join("|")})[ \\t]*$))*`,
  "gm",
);
const OWN_HERMES_ENTRY = /^.* \[botholomew \w+ \w+\]\r?$/gm;

/** A whole thread, less what was withdrawn, or a dream wrote or caused. A chat's `/dream` lasts until the person speaks again. */
export function withoutDreams({ thread, messages }: ThreadPage): Message[] {
  const opening = messages.find((message) => message.role === "user");
  if (isAuditThread(thread) || BRIEF.test(opening?.content ?? "")) return [];
  let dreaming = false;
  return messages.filter(({ role, kind, content, withdrawn }) => {
    if (role === "user" && kind === "message") dreaming = DREAM_REQUEST.test(content) || BRIEF.test(content);
    return !dreaming && !withdrawn;
  });
}

/** Text as an engine may see it: no secret, and no echo of published memory or the diary. */
export function cleanText(text: string): string {
  return redact(
    text.includes("otholomew")
      ? text.replace(OWN_BLOCK, "").replace(PASTED_BLOCK, "").replace(OWN_HERMES_ENTRY, "")
      : text,
  );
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
  return { ...thread, title: redact(thread.title) };
}
