import { claudeCode } from "./readers/claude-code/index.ts";
import { codex } from "./readers/codex/index.ts";
import { hermes } from "./readers/hermes/index.ts";
import { messages } from "./readers/messages.ts";
import { notes } from "./readers/notes.ts";
import { openclaw } from "./readers/openclaw/index.ts";
import { pi } from "./readers/pi.ts";
import type { Source } from "./source.ts";
import type { SourceName } from "./source-name.ts";

export const SOURCES: Record<SourceName, Source> = {
  "claude-code": claudeCode,
  codex,
  pi,
  openclaw,
  hermes,
  notes,
  messages,
};
