import { hash } from "node:crypto";
import path from "node:path";
import { type Json, objectOf, parseJson, stringOf } from "@botholomew/base";
import { Conversation, type Entry } from "../../conversation.ts";
import { findFiles } from "../../input/files.ts";
import { blocksOf, textOf } from "../../input/json.ts";
import { bytesOf, columnsOf, type Query, readDatabase } from "../../input/sqlite.ts";
import { type Log, type LogStart, type Source, startOf, type Whereabouts } from "../../source.ts";
import type { Tally } from "../../tally.ts";
import { reportsFailure } from "../failure.ts";
import { besideSummary, isSummary, ownWords } from "./wrappers.ts";

const UNATTENDED_SOURCES = new Set(["cron", "subagent", "kanban", "oneshot", "webhook", "tool", "batch"]);
const SHARED_CHATS = new Set(["group", "channel", "forum", "thread"]);
const BLOCKS_PREFIX = "\0json:";

export const hermes: Source = {
  matches: "anywhere",
  usualPlaces: ({ env, homeDir }: Whereabouts): string[] =>
    env.HERMES_HOME
      ? [env.HERMES_HOME]
      : [path.join(homeDir, ".hermes"), ...(env.LOCALAPPDATA ? [path.join(env.LOCALAPPDATA, "hermes")] : [])],
  async list(place: string): Promise<Log[]> {
    const files = findFiles(place, (name: string): boolean => name === "state.db", 2).filter(
      (file: string): boolean => !/snapshots|backups/.test(path.relative(place, file)),
    );
    return (await Promise.all(files.map(listSessions))).flat();
  },
};

/** Columns vary by version, so every one is asked for, and a missing one reads as empty. */
function listSessions(file: string): Promise<Log[]> {
  return readDatabase(file, (query: Query): Log[] => {
    const active = columnsOf(query, "messages").includes("active") ? "total(active)" : "''";
    const sessions = query(
      `SELECT s.*, (SELECT count(*) || ' ' || max(id) || ' ' || ${active} FROM messages WHERE session_id = s.id) AS stamp
       FROM sessions s ORDER BY started_at`,
    );
    return Array.from(sessions, (session: Json): Log => sessionLog(file, session));
  });
}

function sessionLog(file: string, session: Json): Log {
  const id = String(session.id);
  // The driver cuts text at a NUL, which is how content with images starts.
  const sql = "SELECT *, CAST(content AS BLOB) AS bytes FROM messages WHERE session_id = ? ORDER BY id";
  return {
    file,
    session: id,
    stamp: stringOf(session.stamp),
    start: async (): Promise<LogStart> =>
      startOf(session.cwd || session.git_repo_root, millisecondsOf(session.started_at)),
    read: (tally: Tally): Promise<Conversation[]> =>
      readDatabase(file, (query: Query): Conversation[] => [readHermes(session, query(sql, id), tally)]),
  };
}

function readHermes(session: Json, rows: Iterable<Json>, tally: Tally): Conversation {
  const conversation = new Conversation(String(session.id), tally);
  conversation.title = stringOf(session.title);
  conversation.attended =
    !UNATTENDED_SOURCES.has(stringOf(session.source)) && !SHARED_CHATS.has(stringOf(session.chat_type));
  const seen = new Set<string>();
  for (const row of rows) {
    tally.records++;
    const text = contentOf(row.bytes);
    // Compaction inserts the messages that it keeps again, as new rows.
    const identity = hash("sha256", JSON.stringify([row.role, row.timestamp, row.tool_call_id, row.tool_calls, text]));
    if (!conversation.setTime(millisecondsOf(row.timestamp))) tally.unknown("a record has no time");
    else if (row.active === 0 && row.compacted !== 1) tally.skip("rewound");
    else if (seen.has(identity)) tally.skip("already_imported");
    else {
      seen.add(identity);
      if (isSummary(text) || row._compressed_summary === 1) readSummary(conversation, row, besideSummary(text));
      else readRow(conversation, row, text);
    }
  }
  return conversation;
}

/** The message that a summary was merged into may also be there as it was before. */
function readSummary(conversation: Conversation, row: Json, kept: string): void {
  const words = row.role === "user" ? ownWords(kept) : kept;
  const isKnown = conversation.entries.some(({ content }: Entry): boolean => content === words);
  if (isKnown || (!words && !row.tool_calls)) conversation.tally.skip("injected");
  else readRow(conversation, { ...row, display_kind: null }, kept);
}

function readRow(conversation: Conversation, row: Json, text: string): void {
  if (row.role === "system" || row.role === "session_meta") conversation.tally.skip("injected");
  else if (row.role === "user") readPrompt(conversation, row, text);
  else if (row.role === "assistant") readReply(conversation, row, text);
  else if (row.role !== "tool") conversation.tally.unfamiliar({ text }, row.role);
  else conversation.toolResult(stringOf(row.tool_call_id), text, reportsFailure(text), stringOf(row.tool_name));
}

function readPrompt(conversation: Conversation, row: Json, text: string): void {
  // `display_kind` marks rows that the interface shows as events, except for a skill and what a person types mid-turn.
  const isEvent = Boolean(row.display_kind) && !/steer|skill/.test(stringOf(row.display_kind));
  conversation.hear(isEvent ? "" : ownWords(text), conversation.attended && row.observed !== 1);
}

function readReply(conversation: Conversation, row: Json, text: string): void {
  const listIn = (column: unknown): Json[] => blocksOf(parseJson(stringOf(column)));
  const items = listIn(row.codex_message_items).map((item: Json): string => textOf(item.content));
  conversation.think(stringOf(row.reasoning) || stringOf(row.reasoning_content));
  conversation.say("assistant", text || items.join("\n"));
  for (const call of listIn(row.tool_calls)) {
    const { name, arguments: input } = objectOf(call.function ?? call);
    conversation.callTool(stringOf(call.id), stringOf(name), input);
  }
}

function millisecondsOf(time: unknown): unknown {
  return typeof time === "number" ? time * 1000 : time;
}

function contentOf(bytes: unknown): string {
  const text = bytesOf(bytes)?.toString() ?? "";
  return text.startsWith(BLOCKS_PREFIX) ? textOf(parseJson(text.slice(BLOCKS_PREFIX.length))) : text;
}
