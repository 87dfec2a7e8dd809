import { type Message, originOf, type ThreadPage } from "@botholomew/threads";
import { findPastes } from "@botholomew/threads/internal";
import { includes, type Ranges } from "../../core/ranges.ts";
import { withoutDreams, withoutHidden } from "../../recall/hidden.ts";

/** Few people type more than this. The rest is a paste that nothing marked, a plan or a command's template. */
const TYPED_CHARACTERS = 1800;
const FENCED = /^[ \t]*(`{3,}|~{3,})[^\n`]*\n[\s\S]*?(?:^[ \t]*\1[`~]*[ \t]*$|(?![\s\S]))/gm;
/** Quoted lines, and lines of a terminal, a log or a stack trace. */
const PRINTED =
  /^[ \t]*(?:[>$❯⏺⎿│✗✘×] |at \S+ ?\(|at \S+:\d|File "|Traceback |\[?\d{2,4}[-:/]\d\d[-:/]\d\d[T \],.]|\[\w+\][ :]|(?:\w*Error|error|ERROR|WARN\w*|FAIL\w*|fatal|npm ERR!)[:[ ](?![a-z]+ [a-z]+ )|\S+:\d+:\d+).*$/gm;
/** From a shell's prompt, or words such as "here is the log:", the rest of a person's message is what they pasted. */
const PASTED_REST =
  /(?:\b[\w.-]+@[\w.-]+[: ]\S* ?[$%#] |(?<=\b(?:output|logs?|errors?|trace(?:back)?|response|says|said|wrote|below|following|this|got|see)\b[^\n.]{0,30}:)[ \t\\]*\n(?!\s*(?:[-*]|\d+[.)]) ))[\s\S]*/i;
/** Five lines in a row that are neither sentences nor the items of a list were printed by a program. */
const UNPUNCTUATED = /^(?:(?![ \t]*(?:[-*]|\d+[.)]) ).*[^\s.?!。][ \t\r]*(?:\n|$)){5,}/gm;
const TAGGED = /<([a-z]+[-_][\w-]+)(?:\s[^<>\n]*)?>[\s\S]*?<\/\1>/g;
const LEFT_OUT = "[…]";

export type Page = Pick<ThreadPage, "thread" | "messages">;

/** What a person said, and the agent's last words before they spoke again. Its remarks between calls settle nothing. */
export interface Exchange {
  person?: Message;
  agent?: Message;
}

/** A thread's messages, less what is forgotten, off the record or a dream's own. Their text is not yet cleaned. */
export function listVisible(page: Page, forgotten: Ranges = []): Message[] {
  return withoutDreams(page).filter(({ sequence }) => !includes(forgotten, sequence));
}

/** The agent's answer to a forgotten message is left out with it, since it often repeats it. */
export function listExchanges(page: Page, forgotten: Ranges = [], wanted?: number): Exchange[] {
  const exchanges: Exchange[] = [{}];
  let isHidden = false;
  for (const message of listVisible(page).filter(({ kind }) => kind === "message")) {
    const [origin, isForgotten] = [originOf(page.thread, message), includes(forgotten, message.sequence)];
    const last = exchanges.at(-1) ?? {};
    if (message.role === "user" || origin === "automation") {
      isHidden = isForgotten;
      exchanges.push(isForgotten || (origin !== "human" && message.sequence !== wanted) ? {} : { person: message });
    } else if (origin === "agent" && !isHidden && !isForgotten) {
      if (wanted !== undefined && last.agent?.sequence === wanted) exchanges.push({ agent: message });
      else last.agent = message;
    }
  }
  return exchanges.filter(({ person, agent }) => person ?? agent);
}

/** A speaker's own words: no paste, no block of code or output, and nothing that is off the record. */
export function ownWords({ role, content }: Pick<Message, "role" | "content">): string {
  let text = withoutHidden(content);
  for (const [start, end] of findPastes(text).reverse()) text = text.slice(0, start) + LEFT_OUT + text.slice(end);
  text = text.replace(FENCED, LEFT_OUT).replace(TAGGED, LEFT_OUT).replace(PRINTED, LEFT_OUT);
  if (role !== "assistant") text = text.replace(PASTED_REST, ` ${LEFT_OUT}`).replace(UNPUNCTUATED, LEFT_OUT);
  if (role !== "assistant" && text.length > TYPED_CHARACTERS) {
    const [opening = ""] = text.trim().split("\n", 1);
    text = `${opening.length > TYPED_CHARACTERS ? "" : opening} ${LEFT_OUT}`;
  }
  return text.replace(/\[…\](?:\s*\[…\])+/g, LEFT_OUT).trim();
}
