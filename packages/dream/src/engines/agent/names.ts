export const AGENTS = {
  "claude-code": {
    title: "Claude Code",
    program: "claude",
    npmPackage: "@anthropic-ai/claude-code",
    logIn: "Run `claude auth login`. A scheduler may need CLAUDE_CODE_OAUTH_TOKEN, from `claude setup-token`.",
  },
  codex: {
    title: "Codex",
    program: "codex",
    npmPackage: "@openai/codex",
    logIn: "Run `codex login`. The login must be in its auth.json, not in a keyring.",
  },
} as const;

export type AgentName = keyof typeof AGENTS;
