import type { Message } from "./thread.ts";

/** For results that do not say whether they failed: how agents begin or end the report of one that did. */
const FAILED_START =
  /^\W{0,3}(?:tool_use_error>|exit code:? [1-9]|(?:\w*error|fatal)\b[:\s]|MCP error|File does not exist|File content \(|(?:Hook )?PreToolUse:|Permission to use|Agent type '|The user doesn't want|(?:ba|z)?sh: )|exited with code [1-9]|"exit_?code": ?[1-9]|"is_error": ?true/i;
const FAILED_END = /exited with code [1-9]\d*\W*$|"exit_?code": ?[1-9][^\n]{0,80}$/i;

/** The content is not looked at if the mark says. */
export function hasFailed(result: Pick<Message, "failed" | "content">): boolean {
  return (
    result.failed ?? (FAILED_START.test(result.content.slice(0, 120)) || FAILED_END.test(result.content.slice(-120)))
  );
}
