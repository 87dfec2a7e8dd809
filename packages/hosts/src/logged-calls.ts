import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { isObject, type Json, objectOf, stringOf } from "@botholomew/base";
import type { LoggedCall } from "./host.ts";

/** Claude Code keeps each subagent's log in a folder that is named after the conversation's. */
export function listClaudeLogs(transcript: string): string[] {
  const folder = path.join(transcript.replace(/\.jsonl$/, ""), "subagents");
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  return [transcript, ...names.filter((name) => name.endsWith(".jsonl")).map((name) => path.join(folder, name))];
}

export function readClaudeCalls({ message, attachment }: Json): LoggedCall[] {
  const content = isObject(message) ? message.content : isObject(attachment) ? attachment.prompt : [];
  const notice = outputOf(content).trimStart();
  if (notice.startsWith("<task-notification>")) return [{ id: "", notice }];
  return objectsOf(content).flatMap((block): LoggedCall[] => {
    if (block.type === "tool_use")
      return [{ id: stringOf(block.id), made: { tool: stringOf(block.name), input: block.input } }];
    const ended = { failed: block.is_error === true, output: outputOf(block.content) };
    return block.type === "tool_result" ? [{ id: stringOf(block.tool_use_id), ended }] : [];
  });
}

export function readCodexCalls({ payload }: Json): LoggedCall[] {
  if (!isObject(payload)) return [];
  const [type, id, item] = [stringOf(payload.type), stringOf(payload.call_id), objectOf(payload.item)];
  const output = outputOf(payload.output);
  if (type.endsWith("_call_output"))
    return /^Process running with/m.test(output.slice(0, 200)) ? [] : [{ id, ended: { output } }];
  const input = payload.arguments ?? payload.input ?? payload.action;
  if (type.endsWith("_call")) return [{ id, made: { tool: stringOf(payload.name) || type, input } }];
  // What a script did, and a command that outlasted its call, end only here.
  if (type !== "item_completed" || !["CommandExecution", "FileChange"].includes(stringOf(item.type))) return [];
  const patch = Object.keys(objectOf(item.changes)).map((file) => `*** Update File: ${file}\n`);
  const made = patch.length > 0 ? { tool: "apply_patch", input: patch.join("") } : { tool: "shell", input: item };
  const ended = { failed: item.status !== "completed", output: stringOf(item.aggregated_output) };
  return [{ id: stringOf(item.id), made, ended }];
}

export function readGeminiCalls({ toolCalls }: Json): LoggedCall[] {
  return objectsOf(toolCalls)
    .filter(({ status }) => status === "success")
    .map(({ id, name, args, result }) => {
      const output = objectsOf(result)
        .map((part) => objectOf(objectOf(part.functionResponse).response).output)
        .map(stringOf)
        .join("\n");
      const failed = name === "run_shell_command" && /Exit Code: [1-9]/.test(JSON.stringify(result ?? ""));
      return { id: stringOf(id), made: { tool: stringOf(name), input: args }, ended: { failed, output } };
    });
}

function objectsOf(value: unknown): Json[] {
  return Array.isArray(value) ? value.filter(isObject) : [];
}

function outputOf(content: unknown): string {
  const texts = objectsOf(content).map(({ text }) => stringOf(text));
  return stringOf(content) || texts.join("\n");
}
