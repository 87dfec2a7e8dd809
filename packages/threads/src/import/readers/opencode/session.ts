import { type Json, objectOf, stringOf } from "@botholomew/base";
import { Conversation } from "../../conversation.ts";
import { blocksOf, textOf } from "../../input/json.ts";
import type { Tally } from "../../tally.ts";
import { answerTo } from "../answers.ts";
import { stripHarnessElements } from "../injected.ts";

const UNSPOKEN_MESSAGE = /^(?:synthetic|system|compaction)$/;
const UNSPOKEN_PART = /^(?:file|agent|subtask|compaction|retry)$/;
const FEEDBACK =
  /^(?:Error: )?The user rejected permission to use this specific tool call with the following feedback: (.+)/s;

/** `messages` are of either kind: `{role, parts}`, or the newer `{type, text}` and `{type, content}`. */
export function readSession(info: Json, messages: Json[], tally: Tally): Conversation {
  const conversation = new Conversation(stringOf(info.id), tally);
  conversation.title = stringOf(info.title).replace(/^(?:New|Child) session - \d{4}-.*/, "");
  conversation.attended = !info.parentID && !blocksOf(info.permission).some(forbidsQuestions);
  conversation.deletesRewound = true;
  conversation.setTime(objectOf(info.time).created);
  // What is undone stays until the next prompt deletes it.
  const { messageID: undoneFrom } = objectOf(info.revert);
  let isUndone = false;
  tally.records++;
  for (const message of messages) {
    tally.records++;
    isUndone ||= undoneFrom !== undefined && message.id === undoneFrom;
    const { created, completed } = objectOf(message.time);
    if (!conversation.setTime(created)) tally.unknown("a message has no time");
    else if (isUndone) tally.skip("rewound");
    else readMessage(conversation, message, completed !== undefined || message !== messages.at(-1));
  }
  return conversation;
}

/** `opencode run` marks its sessions so, since nobody is there to answer. */
function forbidsQuestions({ permission, action }: Json): boolean {
  return permission === "question" && action === "deny";
}

function readMessage(conversation: Conversation, message: Json, isComplete: boolean): void {
  const { tally } = conversation;
  const role = stringOf(message.role ?? message.type);
  const content = message.parts ?? message.content ?? message.text;
  const parts = blocksOf(content);
  if (role === "user") {
    tally.checkPrompt(content && parts.filter(({ type }: Json): boolean => !UNSPOKEN_PART.test(stringOf(type))));
    const typed = parts.filter(
      ({ type, synthetic, ignored }: Json): boolean => type === "text" && !synthetic && !ignored,
    );
    tally.skip("injected", parts.length - typed.length);
    conversation.prompt(stripHarnessElements(textOf(typed)));
  } else if (role === "shell") conversation.shell(`$ ${stringOf(message.command)}\n${stringOf(message.output)}`);
  else if (message.summary === true || UNSPOKEN_MESSAGE.test(role)) tally.skip("injected");
  else if (role !== "assistant") tally.unfamiliar(message, role);
  else for (const part of parts) readPart(conversation, part, isComplete);
}

function readPart(conversation: Conversation, part: Json, isComplete: boolean): void {
  const { start, end } = objectOf(part.time);
  if (!isComplete && start !== undefined && end === undefined) conversation.tally.skip("incomplete");
  else if (part.type === "text") conversation.say("assistant", stringOf(part.text));
  else if (part.type === "reasoning") conversation.think(stringOf(part.text));
  else if (part.type === "tool") readTool(conversation, part, objectOf(part.state));
  else if (!UNSPOKEN_PART.test(stringOf(part.type))) conversation.tally.unfamiliarPart(part);
}

function readTool(conversation: Conversation, part: Json, state: Json): void {
  if (state.status !== "completed" && state.status !== "error") return;
  const [call_id, name] = [stringOf(part.callID ?? part.id), stringOf(part.tool ?? part.name)];
  const { exit, answers } = objectOf(state.metadata ?? state.structured);
  const error = stringOf(objectOf(state.error).message ?? state.error);
  conversation.callTool(call_id, name, state.input);
  conversation.toolResult(
    call_id,
    error || textOf(state.output ?? state.content),
    state.status === "error" || Boolean(exit),
  );
  conversation.prompt(FEEDBACK.exec(error)?.[1] ?? "", undefined, { call_id });
  if (name !== "question" || !Array.isArray(answers)) return;
  for (const [index, asked] of blocksOf(objectOf(state.input).questions).entries()) {
    conversation.answer(call_id, answerTo(asked, [answers[index]].flat().map(stringOf).join(", ")));
  }
}
