import type { ToolLoopEvent } from "@botholomew/dream/tools";
import type { Message } from "@botholomew/threads";
import { print, printNote, safe, safeLine, showStatus, stderrStyle, style } from "../terminal/output.ts";

export interface ReplyDisplay {
  show(event: ToolLoopEvent): void;
  /** Leaves the cursor at the start of an empty line. */
  finish(): void;
}

const RECAP_MESSAGES = 4;

/** A reply's text goes to stdout as it arrives, and what its tools do goes to stderr. */
export function startReply(): ReplyDisplay {
  let midLine = false;
  const finish = (): void => {
    if (midLine) print("");
    else showStatus("");
    midLine = false;
  };
  const show = (event: ToolLoopEvent): void => {
    if (event.type === "text") {
      if (!midLine) showStatus("");
      process.stdout.write(safe(event.text.replaceAll("\r", "")));
      if (event.text !== "") midLine = !event.text.endsWith("\n");
      return;
    }
    finish();
    if (event.type === "tool_call") {
      const line = `${event.call.name} ${JSON.stringify(event.call.input)}`;
      printNote(stderrStyle("dim", `· ${safeLine(line, (process.stderr.columns || 100) - 3)}`));
    }
    if (event.type === "tool_result") {
      const { content, isError } = event.result;
      // What was read is JSON, for the model. What was written, or went wrong, is a sentence that the person should see.
      if (!content.startsWith("{")) printNote(stderrStyle(isError ? "yellow" : "green", `  ${safeLine(content)}`));
      showStatus("…");
    }
  };
  showStatus("…");
  return { show, finish };
}

/** The end of a resumed thread. */
export function printRecap(messages: Message[]): void {
  const spoken = messages.filter(({ kind, role }: Message): boolean => kind === "message" && role !== "system");
  for (const { role, content } of spoken.slice(-RECAP_MESSAGES))
    print(style("dim", `${role === "user" ? "> " : ""}${safeLine(content, 300)}`));
  if (spoken.length > 0) print("");
}
