export const SOURCE_NAMES = ["claude-code", "codex", "pi", "openclaw", "hermes", "notes", "messages"] as const;

export type SourceName = (typeof SOURCE_NAMES)[number];
