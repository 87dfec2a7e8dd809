import path from "node:path";
import { Conversation, type Entry } from "../conversation.ts";
import { findFiles } from "../input/files.ts";
import { type Json, objectOf, stringOf, textOf, textsOf } from "../input/json.ts";
import { isJsonLines, jsonLinesLog, type Records } from "../input/jsonl.ts";
import type { Log, Source, Whereabouts } from "../source.ts";
import type { Tally } from "../tally.ts";
import { reportsFailure } from "./failure.ts";
import { stripHarnessElements } from "./injected.ts";

const BOOKKEEPING = /^(?:turn_context|compacted|world_state|inter_agent_\w+)$/;
const UNSPOKEN_ITEM = /^(?:ghost_snapshot|compaction\w*|agent_message|tool_search_output)$/;
const NOTICE =
  /^(?:# AGENTS\.md instructions|<\/?image\b[^\n]*>$|Another language model started to solve this problem|Warning: (?:apply_patch was requested|The maximum number of unified exec))/;
const EDITOR_PREAMBLE =
  /^# (?:Context from my IDE setup|Files mentioned by the user):.*?\n## My request(?: for Codex)?:/s;

export const codex: Source = {
  // A fork may give the history that it replays new times.
  matches: "lineage",
  usualPlaces: ({ env, homeDir }: Whereabouts): string[] =>
    ["sessions", "archived_sessions"].map((folder: string): string =>
      path.join(env.CODEX_HOME || path.join(homeDir, ".codex"), folder),
    ),
  list: async (place: string): Promise<Log[]> =>
    findFiles(place, (name: string): boolean => isJsonLines(name) && !/^(?:history|session_index)\./.test(name)).map(
      (file: string): Log => jsonLinesLog(file, readCodex),
    ),
};

/** Messages are taken from `response_item` records, which every version writes. `event_msg` only repeats them. */
async function readCodex(records: Records, tally: Tally, name: string): Promise<Conversation[]> {
  const conversation = new Conversation(name);
  let metas = 0;
  for await (const record of records) {
    const payload = objectOf(record.payload);
    const isDated = conversation.setTime(record.timestamp);
    if (record.type === "session_meta") readMeta(conversation, payload, metas++ === 0);
    else if (record.type === "event_msg") readEvent(conversation, payload, tally);
    else if (BOOKKEEPING.test(stringOf(record.type))) continue;
    else if (record.type !== "response_item") tally.unfamiliar(record);
    else if (isDated) readItem(conversation, payload, tally);
    else tally.unknown("a record has no time");
  }
  return [conversation];
}

/** The first one is the conversation's own. Any later one came with replayed history. */
function readMeta(conversation: Conversation, meta: Json, isOwn: boolean): void {
  const { subagent } = objectOf(meta.source);
  if (isOwn) {
    conversation.key = stringOf(meta.id) || conversation.key;
    conversation.attended = subagent === undefined && meta.source !== "exec" && meta.source !== "mcp";
  }
  const spawn = objectOf(objectOf(subagent).thread_spawn);
  const ids = [meta.id, meta.forked_from_id, meta.parent_thread_id, spawn.parent_thread_id];
  conversation.ancestors.push(...ids.map(stringOf).filter(Boolean));
}

function readEvent(conversation: Conversation, event: Json, tally: Tally): void {
  if (event.type === "thread_name_updated") conversation.title = stringOf(event.thread_name);
  if (event.type !== "thread_rolled_back") return;
  for (let turns = Number(event.num_turns); turns > 0; turns--) {
    const start = conversation.entries.findLastIndex(({ role }: Entry): boolean => role === "user");
    if (start === -1) return;
    tally.skip("rewound", conversation.entries.splice(start).length);
  }
}

function readItem(conversation: Conversation, item: Json, tally: Tally): void {
  const type = stringOf(item.type);
  const callId = stringOf(item.call_id);
  if (type === "message") readMessage(conversation, item, tally);
  else if (type === "reasoning") conversation.think(textOf(item.summary));
  else if (type.endsWith("_call_output"))
    conversation.toolResult(callId, textOf(item.output), reportsFailure(textOf(item.output)));
  else if (type.endsWith("_call")) {
    const tool = stringOf(item.name) || type.slice(0, -"_call".length);
    conversation.callTool(callId, tool, item.arguments ?? item.input ?? item.action);
  } else if (!UNSPOKEN_ITEM.test(type)) tally.unfamiliar(item);
}

function readMessage(conversation: Conversation, message: Json, tally: Tally): void {
  if (message.role === "assistant") {
    conversation.say("assistant", textOf(message.content));
    return;
  }
  const texts = textsOf(message.content);
  const parts = message.role === "user" ? texts.map(ownWords).filter(Boolean) : [];
  tally.skip("injected", texts.length - parts.length);
  conversation.prompt(parts.join("\n"));
}

function ownWords(text: string): string {
  const words = text.trim().replace(EDITOR_PREAMBLE, "");
  return NOTICE.test(words) ? "" : stripHarnessElements(words);
}
