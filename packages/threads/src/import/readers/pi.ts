import path from "node:path";
import { type Json, objectOf, stringOf } from "@botholomew/base";
import { Conversation, type Entry } from "../conversation.ts";
import { textOf } from "../input/json.ts";
import { listJsonLines, type Records } from "../input/jsonl.ts";
import { stripBlocks } from "../own-output.ts";
import type { Source, Whereabouts } from "../source.ts";
import { type Branch, dropAbandoned } from "./branches.ts";
import { stripHarnessElements } from "./injected.ts";
import { readReply } from "./reply.ts";

const BOOKKEEPING = /^(?:custom|model_change|thinking_level_change|label|reset|leaf|usage|context_edit)$/;
const INJECTED = /^(?:compaction|branch_summary|custom_message)$/;
const INJECTED_ROLES = /^(?:custom|hookMessage|branchSummary|compactionSummary|system)$/;
const SUMMARY = /^The (?:conversation history before this point was compacted|following is a summary of a branch)/;

/** Where a tool that is built on pi differs from it. */
export interface Dialect {
  readPrompt(conversation: Conversation, message: Json): void;
  isNoise(reply: Json): boolean;
}

const PLAIN: Dialect = {
  readPrompt: (conversation: Conversation, { content }: Json): void =>
    conversation.hear(stripPiElements(textOf(content))),
  isNoise: (): boolean => false,
};

export const pi: Source = {
  matches: "anywhere",
  usualPlaces: ({ env, homeDir }: Whereabouts): string[] => [
    env.PI_CODING_AGENT_SESSION_DIR ||
      path.join(env.PI_CODING_AGENT_DIR || path.join(homeDir, ".pi", "agent"), "sessions"),
  ],
  list: listJsonLines(async (records, tally, name) => [
    await readPiEntries(new Conversation(name, tally), records, PLAIN),
  ]),
};

export async function readPiEntries(
  conversation: Conversation,
  records: Records,
  dialect: Dialect,
): Promise<Conversation> {
  const branches: Branch[] = [];
  for await (const record of records) {
    readEntry(conversation, record, dialect);
    branches.push({ id: record.id, parent: record.parentId, entries: conversation.entries.splice(0) });
  }
  conversation.entries = dropAbandoned(branches);
  const all = branches.flatMap(({ entries }: Branch): Entry[] => entries);
  conversation.tally.skip("rewound", all.length - conversation.entries.length);
  return conversation;
}

/** pi expands a skill, or a file named on its command line, in front of the words that were typed. */
export function stripPiElements(text: string): string {
  if (SUMMARY.test(text)) return "";
  if (!/^<(?:skill|file) name="/.test(text)) return stripHarnessElements(text);
  return stripHarnessElements(stripBlocks(stripBlocks(text, '<skill name="', "</skill>"), '<file name="', "</file>"));
}

function readEntry(conversation: Conversation, record: Json, dialect: Dialect): void {
  const { tally } = conversation;
  const type = stringOf(record.type);
  const message = objectOf(record.message);
  const isDated = conversation.setTime(record.timestamp ?? message.timestamp);
  if (type === "session") conversation.key = stringOf(record.id) || conversation.key;
  else if (type === "session_info") conversation.title = stringOf(record.name);
  else if (INJECTED.test(type)) tally.skip("injected");
  else if (BOOKKEEPING.test(type)) return;
  else if (type !== "message") tally.unfamiliar(record);
  else if (isDated) readMessage(conversation, message, dialect);
  else tally.unknown("a record has no time");
}

function readMessage(conversation: Conversation, message: Json, dialect: Dialect): void {
  const { tally } = conversation;
  const role = stringOf(message.role);
  if (role === "user") {
    tally.checkPrompt(message.content);
    dialect.readPrompt(conversation, message);
  } else if (role === "toolResult") {
    const { toolCallId, content, isError, toolName } = message;
    conversation.toolResult(stringOf(toolCallId), textOf(content), isError === true, stringOf(toolName));
  } else if (role === "bashExecution") {
    conversation.shell(`$ ${stringOf(message.command)}\n${stringOf(message.output)}`);
  } else if (INJECTED_ROLES.test(role) || dialect.isNoise(message)) tally.skip("injected");
  else if (role === "assistant") readReply(conversation, message.content);
  else tally.unfamiliar(message, message.role);
}
