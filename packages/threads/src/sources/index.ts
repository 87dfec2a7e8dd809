/** The agents whose history has a usual place, in which it can be found without being named. */
export const AGENT_SOURCES = [
  "claude-code",
  "codex",
  "gemini",
  "opencode",
  "copilot",
  "cursor",
  "pi",
  "openclaw",
  "hermes",
] as const;

/** Those that also have a built-in memory, which is read along with their history. */
export const MEMORY_SOURCES = ["claude-code-memory", "codex-memory", "gemini-memory"] as const;

/** An entry of its own, so that naming the sources loads none of their readers. */
export const SOURCE_NAMES = [...AGENT_SOURCES, ...MEMORY_SOURCES, "notes", "messages"] as const;

export type SourceName = (typeof SOURCE_NAMES)[number];

/** The name that Claude Code gives to the folder of a project's logs and notes. */
export function dashedName(projectDir: string): string {
  return projectDir.replace(/[^a-zA-Z0-9]/g, "-");
}
