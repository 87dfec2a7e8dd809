import path from "node:path";
import { Conversation, type Entry } from "../conversation.ts";
import { findFiles } from "../input/files.ts";
import { blocksOf, type Json, objectOf, stringOf, textOf, textsOf } from "../input/json.ts";
import { isJsonLines, jsonLinesLog, type Records } from "../input/jsonl.ts";
import type { Log, Source, Whereabouts } from "../source.ts";
import type { Tally } from "../tally.ts";
import { stripHarnessElements } from "./injected.ts";

const BOOKKEEPING = new Set(
  `system summary progress queue-operation file-history-snapshot pr-link last-prompt custom-title ai-title agent-name
  permission-mode mode`.split(/\s+/),
);
const NOTICE =
  /^(?:\[Request interrupted by user|Caveat: The messages below|This session is being continued from|\w+ hook (?:feedback|blocking error)|Base directory for this skill:|\[Image: (?:source|original)|<(?:local-command|teammate-message|cross-session-message))/;
const REFUSAL =
  /^The user doesn't want to proceed with this tool use\.[^\n]{0,200}?(?:reason for the rejection|the user said):\s*(.+)/s;

export const claudeCode: Source = {
  matches: "anywhere",
  usualPlaces: ({ env, homeDir }: Whereabouts): string[] => [
    path.join(env.CLAUDE_CONFIG_DIR || path.join(homeDir, ".claude"), "projects"),
  ],
  list: async (place: string): Promise<Log[]> =>
    findFiles(place, (name: string): boolean => isJsonLines(name) && !/^(?:journal|history)\./.test(name)).map(
      (file: string): Log => jsonLinesLog(file, readClaudeCode),
    ),
};

async function readClaudeCode(records: Records, tally: Tally, name: string): Promise<Conversation[]> {
  const conversation = new Conversation(name);
  const seen = new Set<unknown>();
  let isFirst = true;
  for await (const record of records) {
    const type = stringOf(record.type);
    if (BOOKKEEPING.has(type)) {
      conversation.title = stringOf(record.customTitle) || conversation.title || stringOf(record.aiTitle);
    } else if (!["user", "assistant", "attachment"].includes(type)) tally.unknownType(record.type);
    else if (!conversation.setTime(record.timestamp)) tally.unknown("a record has no time");
    else if (record.uuid && seen.has(record.uuid)) tally.skip("already_imported");
    else {
      seen.add(record.uuid);
      if (isFirst) conversation.attended = isFromPerson(record);
      isFirst = false;
      if (type === "attachment") readAttachment(conversation, record, tally);
      else if (objectOf(record.message).content === undefined) tally.unknown("a message has no content");
      else if (type === "user") readUser(conversation, record, tally);
      else readAssistant(conversation, objectOf(record.message));
    }
  }
  // Claude Code warms its subagents up with a throwaway exchange.
  const worked = conversation.entries.some((entry: Entry): boolean => entry.kind === "tool_use");
  return name.startsWith("agent-") && !worked ? [] : [conversation];
}

function isFromPerson(record: Json): boolean {
  if (record.isSidechain === true) return false;
  const { kind } = objectOf(record.origin);
  return kind === undefined ? !stringOf(record.entrypoint).startsWith("sdk") : kind === "human";
}

function readUser(conversation: Conversation, record: Json, tally: Tally): void {
  if (record.isMeta || record.isCompactSummary) {
    tally.skip("injected");
    return;
  }
  const blocks = blocksOf(objectOf(record.message).content);
  for (const block of blocks.filter(({ type }: Json): boolean => type === "tool_result")) {
    const tool = conversation.toolName(stringOf(block.tool_use_id));
    const text = textOf(block.content);
    // A person's reason for refusing a call is stored only here. An MCP server could word its own error alike.
    const reason = block.is_error === true && !tool.startsWith("mcp__") ? REFUSAL.exec(text)?.[1] : undefined;
    conversation.toolResult(
      stringOf(block.tool_use_id),
      reason ? text.slice(0, -reason.length) : text,
      block.is_error === true,
    );
    if (reason) readPrompt(conversation, [reason.replace(/\n\nNote: The user's next.*/s, "")], record, tally);
  }
  readPrompt(conversation, textsOf(blocks), record, tally);
}

/** What a person types while the agent is working arrives as a queued command. */
function readAttachment(conversation: Conversation, record: Json, tally: Tally): void {
  const attachment = objectOf(record.attachment);
  const isPrompt = attachment.type === "queued_command" && (attachment.commandMode ?? "prompt") === "prompt";
  if (!isPrompt || attachment.isMeta) {
    tally.skip("injected");
    return;
  }
  readPrompt(conversation, textsOf(attachment.prompt), { ...record, origin: attachment.origin }, tally);
}

function readPrompt(conversation: Conversation, texts: string[], record: Json, tally: Tally): void {
  const parts: string[] = [];
  for (const text of texts) {
    const words = ownWords(text.trim());
    if (/^<bash-(?:input|stdout|stderr)>/.test(text)) conversation.shell(text);
    else if (words) parts.push(words);
    else tally.skip("injected");
  }
  conversation.prompt(parts.join("\n"), isFromPerson(record));
}

function ownWords(text: string): string {
  if (NOTICE.test(text)) return "";
  if (text.startsWith("<user-memory-input>")) return elementText(text, "user-memory-input");
  if (!text.startsWith("<command-")) return stripHarnessElements(text);
  const typed = elementText(text, "command-args");
  return typed && `${elementText(text, "command-name")} ${typed}`;
}

function elementText(text: string, name: string): string {
  return text.split(`<${name}>`)[1]?.split(`</${name}>`)[0]?.trim() ?? "";
}

function readAssistant(conversation: Conversation, message: Json): void {
  if (message.model === "<synthetic>") return;
  for (const block of blocksOf(message.content)) {
    if (block.type === "text") conversation.say("assistant", stringOf(block.text));
    if (block.type === "thinking") conversation.think(stringOf(block.thinking));
    if (block.type === "tool_use") conversation.callTool(stringOf(block.id), stringOf(block.name), block.input);
  }
}
