import { isObject, parseJson } from "@botholomew/base";
import type { Turn } from "@botholomew/dream";
import type { Tool } from "@botholomew/dream/tools";
import type { Message } from "@botholomew/threads";

/** Characters of earlier conversation that are sent with a message. The model can search the thread for the rest. */
const MAX_HISTORY = 300_000;

/** A thread's latest exchanges, as turns. A tool call that has no result, or that names none of `tools`, is left out. */
export function parseHistory(messages: Message[], tools: Tool[]): Turn[] {
  const recent = messages.slice(findStart(messages));
  return recent.flatMap((message: Message, index: number): Turn[] => {
    const { role, kind, content } = message;
    if (kind === "tool_use") return parseCall(message, recent[index + 1], tools);
    if (kind !== "message" || content.trim() === "") return [];
    if (role === "user") return [{ role, text: content }];
    return role === "assistant" ? [{ role, text: content, calls: [] }] : [];
  });
}

/** The earliest message of the person's that leaves the history within its size, or else their last. */
function findStart(messages: Message[]): number {
  let start = messages.length;
  let size = 0;
  for (const [index, { role, kind, content, tool_input }] of [...messages.entries()].reverse()) {
    size += content.length + (tool_input?.length ?? 0);
    if (size > MAX_HISTORY && start < messages.length) break;
    if (role === "user" && kind === "message") start = index;
  }
  return start;
}

function parseCall(use: Message, result: Message | undefined, tools: Tool[]): Turn[] {
  const input = parseJson(use.tool_input ?? "");
  const isKnown = tools.some(({ name }: Tool): boolean => name === use.tool_name);
  if (result?.kind !== "tool_result" || !use.tool_name || !isKnown || !isObject(input)) return [];
  const id = `call_${use.sequence}`;
  return [
    { role: "assistant", text: "", calls: [{ id, name: use.tool_name, input }] },
    { role: "tool", results: [{ callId: id, content: result.content, isError: false }] },
  ];
}
