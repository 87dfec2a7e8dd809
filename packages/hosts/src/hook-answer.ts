import type { Json } from "@botholomew/base";
import type { HookAnswer, HookCall } from "./host.ts";

/** The form that Claude Code, Codex and Gemini CLI share. Codex runs a call whose answer has a key that it does not know. */
export function renderCommonAnswer({ event }: HookCall, { context, message, hold }: HookAnswer): Json {
  const decision = { permissionDecision: hold?.ask ? "ask" : "deny", permissionDecisionReason: hold?.reason };
  return {
    ...(message && { systemMessage: message }),
    ...(hold &&
      (event === "PreToolUse"
        ? { hookSpecificOutput: { hookEventName: event, ...decision } }
        : { decision: event === "Stop" ? "block" : "deny", reason: hold.reason })),
    ...(context && { hookSpecificOutput: { hookEventName: event, additionalContext: context } }),
  };
}
