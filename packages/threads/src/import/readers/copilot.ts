import path from "node:path";
import { type Json, objectOf, stringOf } from "@botholomew/base";
import { Conversation } from "../conversation.ts";
import { findFiles } from "../input/files.ts";
import { isJsonLines, jsonLinesLog, type Records } from "../input/jsonl.ts";
import type { Log, Source, Whereabouts } from "../source.ts";
import type { Tally } from "../tally.ts";
import { answerTo } from "./answers.ts";
import { stripHarnessElements } from "./injected.ts";

/** Those that repeat or describe the conversation, and so would be taken for a part of it. */
const BOOKKEEPING =
  /^(?:(?:session|hook|skill|subagent|system|permission|tool|external_tool|human_response)\.|assistant\.(?:turn|fusion|usage|intent)|abort$)/;
const SCRIPTED = "You are running in non-interactive mode";
const EXIT_CODE = /with exit code [1-9]\d*>\s*$/;
const ANSWER = /^User (?:selected|responded): (.*)/s;

export const copilot: Source = {
  matches: "anywhere",
  usualPlaces: ({ env, homeDir }: Whereabouts): string[] => [
    path.join(env.COPILOT_HOME || path.join(homeDir, ".copilot"), "session-state"),
  ],
  // A session's folder also holds files that the agent made.
  list: async (place: string): Promise<Log[]> =>
    findFiles(place, isJsonLines)
      .filter((file: string): boolean => !path.relative(place, file).split(path.sep).includes("files"))
      .map((file: string): Log => jsonLinesLog(file, readCopilot)),
};

async function readCopilot(records: Records, tally: Tally): Promise<Conversation[]> {
  const conversation = new Conversation(tally.file, tally);
  conversation.deletesRewound = true;
  const lengthBefore = new Map<unknown, number>();
  for await (const record of records) {
    const data = objectOf(record.data);
    lengthBefore.set(record.id, conversation.entries.length);
    if (!conversation.setTime(record.timestamp)) tally.unknown("a record has no time");
    else if (record.type !== "session.snapshot_rewind") readEvent(conversation, record, data);
    else tally.skip("rewound", conversation.entries.splice(lengthBefore.get(data.upToEventId) ?? Infinity).length);
  }
  return [conversation];
}

function readEvent(conversation: Conversation, record: Json, data: Json): void {
  const type = stringOf(record.type);
  const call_id = stringOf(data.toolCallId);
  const isSubagent = Boolean(record.agentId ?? data.parentToolCallId);
  if (type === "session.start") conversation.key = stringOf(data.sessionId) || conversation.key;
  else if (type === "session.title_changed") conversation.title = stringOf(data.title);
  else if (type === "system.message" && !isSubagent) readMode(conversation, stringOf(data.content));
  else if (type === "user.message") {
    conversation.tally.checkPrompt(data.content);
    const isInjected = data.isAutopilotContinuation || /^skill/.test(stringOf(data.source));
    const words = isInjected ? "" : stripHarnessElements(stringOf(data.content));
    conversation.hear(words, conversation.attended && !isSubagent && (data.source ?? "user") === "user");
  } else if (type === "assistant.reasoning") conversation.think(stringOf(data.content));
  else if (type === "assistant.message") {
    conversation.think(stringOf(data.reasoningText));
    conversation.say("assistant", stringOf(data.content));
  } else if (type === "tool.execution_start") conversation.callTool(call_id, stringOf(data.toolName), data.arguments);
  else if (type === "tool.execution_complete") readResult(conversation, call_id, data);
  else if (type === "permission.completed") {
    const { kind, feedback } = objectOf(data.result);
    if (kind === "denied-interactively-by-user") conversation.prompt(stringOf(feedback), undefined, { call_id });
  } else if (!BOOKKEEPING.test(type)) conversation.tally.unfamiliar(record);
}

/** Only the system prompt says that a script is driving, and it may come after the prompt that it is about. */
function readMode(conversation: Conversation, systemPrompt: string): void {
  conversation.attended = !systemPrompt.includes(SCRIPTED);
  const last = conversation.entries.at(-1);
  if (last?.role === "user" || last?.role === "system") last.role = conversation.attended ? "user" : "system";
}

function readResult(conversation: Conversation, call_id: string, data: Json): void {
  const text = stringOf(objectOf(data.result).content) || stringOf(objectOf(data.error).message);
  const failed = data.success === false || Boolean(objectOf(data.shellExecution).exitCode) || EXIT_CODE.test(text);
  conversation.toolResult(call_id, text, failed);
  const call = conversation.callOf(call_id);
  const answer = call?.name === "ask_user" ? ANSWER.exec(text)?.[1] : undefined;
  if (answer) conversation.answer(call_id, answerTo(objectOf(call?.input), answer));
}
