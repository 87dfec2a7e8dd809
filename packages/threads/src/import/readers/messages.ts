import type { Readable } from "node:stream";
import { type Json, stringOf } from "@botholomew/base";
import { ROLES, type Role } from "../../thread.ts";
import { parseIso } from "../../time.ts";
import { Conversation } from "../conversation.ts";
import { textOf } from "../input/json.ts";
import { listJsonLines, parseRecords, type Records } from "../input/jsonl.ts";
import type { Log, LogStart, Source } from "../source.ts";
import type { Tally } from "../tally.ts";

export const messages: Source = {
  matches: "thread",
  isPiecemeal: true,
  usualPlaces: (): string[] => [],
  list: listJsonLines(readMessages),
  fromStream: (input: Readable): Log => ({
    file: "standard input",
    stamp: null,
    start: async (): Promise<LogStart> => ({ folder: null, time: null }),
    read: (tally: Tally): Promise<Conversation[]> => readMessages(parseRecords(input, tally), tally),
  }),
};

interface Line {
  thread: string;
  role: Role;
  content: string;
  time: Date;
}

async function readMessages(records: Records, tally: Tally): Promise<Conversation[]> {
  const conversations = new Map<string, Conversation>();
  for await (const record of records) {
    const line = parseLine(record);
    if (typeof line === "string") {
      tally.unknown(line);
      continue;
    }
    const conversation = conversations.get(line.thread) ?? new Conversation(line.thread, tally);
    conversations.set(line.thread, conversation);
    conversation.title = line.thread;
    conversation.setTime(line.time.getTime());
    conversation.say(line.role, line.content);
  }
  return [...conversations.values()];
}

/** The line, or what is wrong with it. */
function parseLine(record: Json): Line | string {
  const thread = typeof record.thread === "number" ? String(record.thread) : stringOf(record.thread);
  const role = ROLES.find((candidate: Role): boolean => candidate === stringOf(record.role).trim().toLowerCase());
  const time = parseIso(stringOf(record.created_at).trim());
  if (!thread) return "`thread` must name the conversation";
  if (!role) return `\`role\` must be one of ${ROLES.join(", ")}`;
  if (typeof record.content !== "string" && !Array.isArray(record.content)) return "`content` must be text";
  if (!time || time.getTime() < 0) return "`created_at` must be an ISO time, such as 2026-03-01T09:30:00Z";
  return { thread, role, content: textOf(record.content), time };
}
