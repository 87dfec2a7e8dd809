import { type Json, objectOf, stringOf } from "@botholomew/base";
import type { Conversation } from "../../conversation.ts";
import { blocksOf, textOf, textsOf } from "../../input/json.ts";
import { elementText, stripHarnessElements } from "../injected.ts";
import { readAnswers } from "./dialog.ts";

const NOTICE =
  /^(?:\[Request interrupted by user|Caveat: The messages below|This session is being continued from|[\w:]+ hook (?:feedback|blocking error|error|success|additional context|stopped continuation)|(?:Operation|Execution) (?:stopped|blocked) by (?:\w+ )?hook|The user wants to clarify|Base directory for this skill:|Unknown (?:skill|slash command): |Tool loaded\.$|Continue from where you left off\.$|\[Image: (?:source|original)|<(?:local-command|task-notification|teammate-message|cross-session-message))/;
const REFUSAL =
  /^(?:The user doesn't want to proceed with this tool use|Permission for this tool use was denied)\.[^\n]{0,200}?(?:reason for the rejection|the user said):\s*(.+)/s;
const REFUSAL_ADVICE = /\n\nNote: The user's next.*/s;
/** An approved plan opens a fresh conversation as its first prompt, with any remark of the person's after it. */
const PLAN = /^(Implement the following plan:\n.*?)(?:\n\nUser feedback on this plan: (.*))?$/s;
/** For logs that do not mark a command as one that Claude Code runs by itself. Their arguments are settings. */
const BUILT_IN = new Set(
  `add-dir advisor agents autocompact branch clear color compact config context copy cost doctor effort exit export fast
  feedback fork help hooks ide login logout mcp memory model output-style permissions plugin plugins rename resume rewind
  sandbox status tag theme usage vim voice`.split(/\s+/),
);
const BUILT_IN_WITH_PROMPT = new Set(["plan", "goal", "btw"]);

export function isFromPerson(record: Json): boolean {
  const { kind } = objectOf(record.origin);
  if (record.isSidechain === true || record.scheduledTaskId || record.turnOrigin === "scheduled") return false;
  if (kind !== undefined) return kind === "human";
  if (record.promptSource === "system" || record.promptSource === "sdk") return false;
  return !stringOf(record.entrypoint).startsWith("sdk");
}

/** Records of type `user` hold all that the model is told. This sorts them by who is behind each part. */
export function readUser(conversation: Conversation, record: Json): void {
  if (record.isMeta || record.isCompactSummary) return void conversation.tally.skip("injected");
  const blocks = blocksOf(objectOf(record.message).content);
  for (const block of blocks) {
    if (block.type === "tool_result") readResult(conversation, block, record);
    else if (block.type !== "document") conversation.tally.checkPrompt(block);
  }
  readPrompt(conversation, textsOf(blocks), record);
}

/** What a person types while the agent is working arrives as a queued command. */
export function readAttachment(conversation: Conversation, record: Json): void {
  const attachment = objectOf(record.attachment);
  const isPrompt = attachment.type === "queued_command" && (attachment.commandMode ?? "prompt") === "prompt";
  if (!isPrompt || attachment.isMeta) conversation.tally.skip("injected");
  else readPrompt(conversation, textsOf(attachment.prompt), { ...record, origin: attachment.origin });
}

function readResult(conversation: Conversation, block: Json, record: Json): void {
  const call_id = stringOf(block.tool_use_id);
  const call = conversation.callOf(call_id);
  const text = textOf(block.content);
  const failed = block.is_error === true;
  // An MCP server could word its own error as a refusal.
  const worded = failed && !call?.name.startsWith("mcp__") ? REFUSAL.exec(text)?.[1] : undefined;
  const reason = ownWords((stringOf(record.userFeedback) || worded?.replace(REFUSAL_ADVICE, "") || "").trim());
  conversation.toolResult(call_id, reason && worded ? text.slice(0, -worded.length) : text, failed);
  const typed = record.feedbackTyped ?? (isFromPerson(record) || (conversation.attended && !record.isSidechain));
  conversation.prompt(reason, typed === true, { call_id });
  if (call?.name !== "AskUserQuestion" || failed) return;
  for (const answer of readAnswers(call.input, record.toolUseResult, text)) {
    conversation.answer(call_id, answer, typed === true);
  }
}

function readPrompt(conversation: Conversation, texts: string[], record: Json): void {
  const parts: string[] = [];
  for (const text of texts) {
    const words = ownWords(text.trim(), record.rowSource === "local");
    const plan = PLAN.exec(words);
    if (/^<bash-(?:input|stdout|stderr)>/.test(text)) conversation.shell(text);
    else if (plan) {
      conversation.prompt(plan[1] ?? "", false);
      if (plan[2]) parts.push(plan[2]);
    } else if (words) parts.push(words);
    else conversation.tally.skip("injected");
  }
  conversation.prompt(parts.join("\n"), isFromPerson(record));
}

function ownWords(text: string, isLocal: boolean = false): string {
  if (NOTICE.test(text)) return "";
  if (text.startsWith("<user-memory-input>")) return elementText(text, "user-memory-input");
  if (!text.startsWith("<command-")) {
    const words = stripHarnessElements(text);
    return NOTICE.test(words) ? "" : words;
  }
  const command = elementText(text, "command-name");
  const name = command.replace(/^\//, "");
  const isSetting = (isLocal || BUILT_IN.has(name)) && !BUILT_IN_WITH_PROMPT.has(name);
  const typed = isSetting ? "" : elementText(text, "command-args");
  return typed && `${command} ${typed}`;
}
