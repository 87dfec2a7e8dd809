import type { HookAnswer, HookCall, Json } from "./host.ts";

/** The form that Claude Code, Codex and Gemini CLI share. */
export function renderCommonAnswer({ event }: HookCall, { context, message }: HookAnswer): Json {
  return {
    ...(message && { systemMessage: message }),
    ...(context && { hookSpecificOutput: { hookEventName: event, additionalContext: context } }),
  };
}
