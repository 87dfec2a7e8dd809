import type { SourceName } from "../sources/index.ts";
import { claudeCode } from "./readers/claude-code/index.ts";
import { codex } from "./readers/codex/index.ts";
import { copilot } from "./readers/copilot.ts";
import { cursor } from "./readers/cursor.ts";
import { gemini } from "./readers/gemini.ts";
import { hermes } from "./readers/hermes/index.ts";
import { claudeCodeMemory, codexMemory, geminiMemory } from "./readers/memories.ts";
import { messages } from "./readers/messages.ts";
import { notes } from "./readers/notes.ts";
import { openclaw } from "./readers/openclaw/index.ts";
import { opencode } from "./readers/opencode/index.ts";
import { pi } from "./readers/pi.ts";
import type { Source } from "./source.ts";

export const SOURCES: Record<SourceName, Source> = {
  "claude-code": claudeCode,
  codex,
  gemini,
  opencode,
  copilot,
  cursor,
  pi,
  openclaw,
  hermes,
  "claude-code-memory": claudeCodeMemory,
  "codex-memory": codexMemory,
  "gemini-memory": geminiMemory,
  notes,
  messages,
};

/** Whether a message of that source is known by its time as well as its text. */
export function keepsTimes(source: string | null): boolean {
  return Reflect.get(SOURCES, source ?? "")?.matches !== "lineage";
}
