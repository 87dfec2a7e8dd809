import type { Message } from "@botholomew/threads";

/** For results that do not say whether they failed: how agents begin or end the report of one that did. */
const FAILED_START =
  /^\W{0,3}(?:tool_use_error>|exit code:? [1-9]|(?:\w*error|fatal)\b[:\s]|MCP error|File does not exist|File content \(|(?:Hook )?PreToolUse:|Permission to use|Agent type '|The user doesn't want|(?:ba|z)?sh: )|exited with code [1-9]|"exit_?code": ?[1-9]|"is_error": ?true/i;
const FAILED_END = /exited with code [1-9]\d*\W*$|"exit_?code": ?[1-9][^\n]{0,80}$/i;

export function hasFailed({ failed, content }: Pick<Message, "failed" | "content">): boolean {
  return failed ?? (FAILED_START.test(content.slice(0, 120)) || FAILED_END.test(content.slice(-120)));
}

/** A call's named arguments. Input that is no JSON object is taken as its `command`. */
export function argumentsOf(input: unknown): Record<string, unknown> {
  if (typeof input === "object" && input !== null) return { ...input };
  if (typeof input !== "string") return {};
  try {
    const parsed: unknown = JSON.parse(input);
    return typeof parsed === "object" ? argumentsOf(parsed) : { command: input };
  } catch {
    return { command: input };
  }
}
