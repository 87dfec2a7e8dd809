import path from "node:path";
import { isObject, type Json, parseJson, stringOf } from "@botholomew/base";
import { cursor } from "./agents/cursor.ts";
import type { HookCall } from "./host.ts";
import { type HostName, hostOf } from "./hosts.ts";
import { WRITING_TOOLS } from "./own-tools.ts";

/** What hosts put in front of a prompt or send in place of one. Gemini CLI repeats there what the start hook gave. */
const HOSTS_OWN = /<(system-reminder|hook_context|task-notification)>.*?<\/\1>/gs;
const MACHINE_PROMPT =
  /^<(?:system-reminder|task-notification|teammate-message|cross-session-message|subagent_notification|hook_prompt|!-- botholomew:brief)/;

const CURSOR_ASKS = /"(?:preToolUse|subagentStart)"/;

/** Null for an event that we do not serve. */
export function parseHookCall(name: HostName, text: string): HookCall | null {
  const input = parseObject(text);
  const event = stringOf(input.hook_event_name);
  const host = name === "claude-code" && /^[a-z]/.test(event) ? cursor : hostOf(name);
  const occasion = Object.hasOwn(host.events, event) ? host.events[event]?.occasion : undefined;
  if (!occasion) return null;
  // Copilot runs Claude Code's hooks too, with a time in its input. Its log is not read here, so no guard holds it.
  const isCopilot = name === "claude-code" && "timestamp" in input && !("permission_mode" in input);
  if (isCopilot && (occasion === "call" || occasion === "stop")) return null;
  const session = stringOf(input.session_id) || stringOf(input.conversation_id) || stringOf(input.transcript_path);
  if (!session) throw new Error("The input has no session_id.");
  return {
    host,
    event,
    // Codex has one event for whatever follows a call.
    occasion:
      event === "PostToolUse" && new RegExp(WRITING_TOOLS).test(stringOf(input.tool_name)) ? "written" : occasion,
    cwd: path.resolve(stringOf(input.cwd) || stringOf([input.workspace_roots].flat()[0])),
    conversation: [host.name, session, stringOf(input.agent_id)].join("\n"),
    subagent: stringOf(input.agent_id) && (stringOf(input.agent_type) || "subagent"),
    isEmptied: input.source === "compact" || input.source === "clear",
    input,
  };
}

/**
 * Cursor blocks a call or a subagent unless each hook answers `allow` or `deny`: it has no answer for "no opinion". So
 * this is what keeps Claude Code's hooks from stopping Cursor. No guard decides it, and no other host is told so.
 */
export function noObjection(text: string): Json {
  return CURSOR_ASKS.test(text) && CURSOR_ASKS.test(JSON.stringify(parseObject(text).hook_event_name ?? ""))
    ? { permission: "allow" }
    : {};
}

/** What the person typed, or "" if the prompt is the host's own notification. */
export function promptOf({ input }: HookCall): string {
  const prompt = stringOf(input.prompt).replace(HOSTS_OWN, "").trim();
  return MACHINE_PROMPT.test(prompt) ? "" : prompt;
}

/** Null if the call worked, or the person interrupted it. */
export function failureOf({ host, input }: HookCall): { tool: string; input: unknown; error: string } | null {
  const error = host.errorOf(input);
  return error ? { tool: stringOf(input.tool_name), input: input.tool_input, error } : null;
}

function parseObject(text: string): Json {
  const value = parseJson(text.trim());
  // The parser's message would quote the input, which is not for a log.
  if (!isObject(value)) throw new Error("The input is not a JSON object.");
  return value;
}
