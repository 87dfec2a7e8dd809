import { isAuditThread, type Message, type ThreadPage } from "@botholomew/threads";
import { BLOCK_NOTICE, GROUPS } from "../publish/headings.ts";
import { goesOffTheRecord, takesBack, withoutOffTheRecord } from "./off-the-record.ts";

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

/**
 * A whole thread, less what was withdrawn, what a dream wrote or caused, and the replies to what was said off the record.
 * A chat's `/dream` lasts until the person speaks again.
 */
export function withoutDreams({ thread, messages }: Pick<ThreadPage, "thread" | "messages">): Message[] {
  const opening = messages.find((message) => message.role === "user");
  if (isAuditThread(thread) || BRIEF.test(opening?.content ?? "")) return [];
  const visible: Message[] = [];
  let [isHidden, lastTurn] = [false, 0];
  for (const message of messages) {
    const { role, kind, content, withdrawn } = message;
    const opensTurn = role === "user" && kind === "message";
    if (opensTurn) {
      if (takesBack(content)) visible.length = lastTurn;
      lastTurn = visible.length;
      isHidden = DREAM_REQUEST.test(content) || BRIEF.test(content);
    }
    if (!isHidden && !withdrawn) visible.push(message);
    if (opensTurn) isHidden ||= goesOffTheRecord(content);
  }
  return visible;
}

/** Text less what is off the record or an echo of memory. It may still hold secrets, so it is not for showing. */
export function withoutHidden(text: string): string {
  const own = text.includes("otholomew")
    ? text.replace(OWN_BLOCK, "").replace(PASTED_BLOCK, "").replace(OWN_HERMES_ENTRY, "")
    : text;
  return withoutOffTheRecord(own);
}
