import path from "node:path";
import type { ChooseOptions } from "@botholomew/dream/memories";
import { isObject } from "../config/file.ts";
import { AGENTS, type AgentName, type Occasion } from "./agents.ts";

/** One call of a hook, whichever agent made it. */
export interface HookCall {
  event: string;
  occasion: Occasion;
  cwd: string;
  /** Names the context that the answer goes into. A subagent has its own. */
  conversation: string;
  /** What it was given earlier is no longer in that context. */
  isEmptied: boolean;
  /** Null where the event calls for nothing: a call that worked, or a prompt that no person typed. */
  question: Pick<ChooseOptions, "prompt" | "failure"> | null;
}

const MACHINE_PROMPT = /^\s*<(?:task-notification|teammate-message|cross-session-message|!-- botholomew:brief)/;
const TROUBLE =
  /\b(?:error|fatal|failed|failure|not found|no such|denied|unknown|unrecognized|invalid|cannot|can't|missing|refus|traceback|usage:|no matches)|ERR[!_]/i;

export function parseHookCall(agent: AgentName, text: string): HookCall {
  const input = parseObject(text);
  const event = textOf(input.hook_event_name);
  const occasion = Object.hasOwn(AGENTS[agent].events, event) ? AGENTS[agent].events[event]?.occasion : undefined;
  if (!occasion) throw new Error(`${AGENTS[agent].title} hooks do not serve the event "${event.slice(0, 40)}".`);
  const session = textOf(input.session_id) || textOf(input.transcript_path);
  if (!session) throw new Error("The input has no session_id.");
  return {
    event,
    occasion,
    cwd: path.resolve(textOf(input.cwd)),
    conversation: [agent, session, textOf(input.agent_id)].join("\n"),
    isEmptied: input.source === "compact" || input.source === "clear",
    question: questionOf(agent, occasion, input),
  };
}

function questionOf(agent: AgentName, occasion: Occasion, input: Record<string, unknown>): HookCall["question"] {
  if (occasion === "start") return {};
  // Gemini CLI puts what the start hook gave in front of the first prompt.
  const prompt = textOf(input.prompt).replace(/^(?:\s*<hook_context>.*?<\/hook_context>)+/s, "");
  if (occasion === "prompt") return MACHINE_PROMPT.test(prompt) ? null : { prompt };
  const error = occasion === "failure" && input.is_interrupt !== true ? errorOf(agent, input) : "";
  return error ? { failure: { tool: textOf(input.tool_name), input: input.tool_input, error } } : null;
}

/** Only Claude Code has an event for failures. Gemini CLI tells them in its result, and Codex gives the bare output. */
function errorOf(agent: AgentName, { error, tool_response: response }: Record<string, unknown>): string {
  if (agent === "claude-code") return textOf(error);
  if (!isObject(response)) return TROUBLE.test(textOf(response)) ? textOf(response) : "";
  const output = textOf(response.llmContent);
  if (isObject(response.error)) return textOf(response.error.message) || output;
  return /^Exit Code: [1-9]/m.test(output) ? output : "";
}

function parseObject(text: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(text.trim());
    if (isObject(value)) return value;
  } catch {
    // The parser's message quotes the input, which is not for a log.
  }
  throw new Error("The input is not a JSON object.");
}

function textOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}
