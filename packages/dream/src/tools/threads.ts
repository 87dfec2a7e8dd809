import {
  type Message,
  type MessageKind,
  originOf,
  parseTime,
  type Role,
  type SearchHit,
  type Thread,
  type ThreadType,
} from "@botholomew/threads";
import { MESSAGE_KINDS, ROLES, THREAD_TYPES } from "@botholomew/threads/internal";
import type { ThreadReader } from "../core/engine.ts";
import { clip } from "../core/text.ts";
import { integer, text } from "../distill/schema.ts";
import type { ToolResult } from "./model.ts";
import { data, defineTool, failure, type Tool } from "./tool.ts";

type ListInput = { type?: ThreadType; limit?: number; since?: string };

interface SearchInput {
  pattern?: string;
  query?: string;
  ignore_case?: boolean;
  role?: Role;
  kind?: MessageKind;
  thread_type?: ThreadType;
  since?: string;
  until?: string;
  max_results?: number;
}

const MAX_ROWS = 100;
/** Characters in one page of a thread, and in one message of a page that has several. */
const PAGE_SIZE = 24_000;
const MESSAGE_SIZE = 1500;

const TIME = text("An ISO date or time, or a span back from now such as 24h or 7d. It goes by the thread's start.");

export function threadTools(threads: ThreadReader, now: () => Date): Tool[] {
  return [
    defineTool({
      name: "list_threads",
      description: "List past conversations (threads), newest first.",
      properties: { type: { enum: THREAD_TYPES }, limit: integer(1, "20 by default, 100 at most."), since: TIME },
      async run({ type, limit = 20, since }: ListInput): Promise<ToolResult> {
        const start = since ? parseTime(since, { now: now() }) : undefined;
        return data({ threads: await threads.list({ type, since: start, limit: Math.min(limit, MAX_ROWS) }) });
      },
    }),
    defineTool({
      name: "search_threads",
      description:
        "Search past conversations. Give `query` for the messages that best answer a question, best first (none if nothing does), or " +
        "`pattern` for a regular expression's matches, newest thread first. Read around a hit with view_thread.",
      properties: {
        query: text("A question or keywords."),
        pattern: text("A JavaScript regular expression."),
        ignore_case: { type: "boolean", description: "For `pattern`. True by default." },
        role: { enum: ROLES },
        kind: { enum: MESSAGE_KINDS },
        thread_type: { enum: THREAD_TYPES },
        since: TIME,
        until: TIME,
        max_results: integer(1, "20 by default, 100 at most."),
      },
      async run({ query, pattern, since, until, ...input }: SearchInput): Promise<ToolResult> {
        if (!query === !pattern) return failure("Give either `query` or `pattern`, and not both.");
        const options = {
          role: input.role,
          kind: input.kind,
          type: input.thread_type,
          since: since ? parseTime(since, { now: now() }) : undefined,
          until: until ? parseTime(until, { now: now(), endOfDay: true }) : undefined,
          limit: Math.min(input.max_results ?? 20, MAX_ROWS),
        };
        let note: string | undefined;
        const onPlainText = (reason: string): void => {
          note = `The pattern was searched as plain text. ${reason}`;
        };
        const onPartial = (): void => {
          note = "Some threads are not embedded yet, and were searched by their words alone.";
        };
        const hits = pattern
          ? await threads.search(pattern, { ...options, ignoreCase: input.ignore_case, onPlainText })
          : await threads.rank(query ?? "", { ...options, onPartial });
        return data({ matches: hits.map(({ highlights: _, ...hit }: SearchHit): object => hit), note });
      },
    }),
    defineTool({
      name: "view_thread",
      description:
        "Read a page of a thread's messages. Long ones are clipped; to see far more of message N, " +
        "ask for it alone, with offset N-1 and limit 1.",
      properties: {
        id: text("The thread's id, or the start of it."),
        offset: integer(0, "How many messages to skip."),
        limit: integer(1, "50 by default. A page of long messages holds fewer."),
      },
      required: ["id"],
      async run({ id, offset = 0, limit = 50 }: { id: string; offset?: number; limit?: number }): Promise<ToolResult> {
        const { thread, messages, total } = await threads.read(await threads.resolve(id), { offset, limit });
        const shown: object[] = [];
        let room = PAGE_SIZE;
        for (const message of messages) {
          if (room <= 0) break;
          const row = describeMessage(thread, message, limit === 1 ? PAGE_SIZE : MESSAGE_SIZE);
          room -= JSON.stringify(row).length;
          shown.push(row);
        }
        const next = messages[shown.length - 1]?.sequence ?? total;
        return data({ thread, total, messages: shown, next_offset: next < total ? next : null });
      },
    }),
  ];
}

function describeMessage(thread: Thread, message: Message, size: number): object {
  return {
    sequence: message.sequence,
    role: message.role,
    origin: originOf(thread, message),
    kind: message.kind,
    created_at: message.created_at,
    content: clip(message.content, size),
    tool_name: message.tool_name ?? undefined,
    tool_input: message.tool_input === null ? undefined : clip(message.tool_input, size),
  };
}
