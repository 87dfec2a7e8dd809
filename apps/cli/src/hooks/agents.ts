import os from "node:os";
import path from "node:path";

export const AGENT_NAMES = ["claude-code", "codex", "gemini"] as const;

export type AgentName = (typeof AGENT_NAMES)[number];

export type Occasion = "start" | "prompt" | "failure" | "end";

/** What differs between the agents that hooks serve. */
export interface Agent {
  title: string;
  program: string;
  /** The folder of the user's own settings. */
  home(): string;
  /** In that folder: where hooks are set, and the instructions that it reads everywhere. */
  hooksFile: string;
  userInstructions: string;
  events: Record<string, { occasion: Occasion; matcher?: string }>;
  /** Five seconds, in the agent's unit. */
  timeout: number;
}

const homeOf = (variable: string | undefined, folder: string): string =>
  path.resolve(variable || path.join(os.homedir(), folder));

export const AGENTS: Record<AgentName, Agent> = {
  "claude-code": {
    title: "Claude Code",
    program: "claude",
    home: () => homeOf(process.env.CLAUDE_CONFIG_DIR, ".claude"),
    hooksFile: "settings.json",
    userInstructions: "CLAUDE.md",
    events: {
      SessionStart: { occasion: "start" },
      SubagentStart: { occasion: "start" },
      UserPromptSubmit: { occasion: "prompt" },
      PostToolUseFailure: { occasion: "failure" },
      SessionEnd: { occasion: "end" },
    },
    timeout: 5,
  },
  codex: {
    title: "Codex",
    program: "codex",
    home: () => homeOf(process.env.CODEX_HOME, ".codex"),
    hooksFile: "hooks.json",
    userInstructions: "AGENTS.md",
    events: {
      SessionStart: { occasion: "start" },
      SubagentStart: { occasion: "start" },
      UserPromptSubmit: { occasion: "prompt" },
      PostToolUse: { occasion: "failure", matcher: "Bash" },
      SessionEnd: { occasion: "end" },
    },
    timeout: 5,
  },
  gemini: {
    title: "Gemini CLI",
    program: "gemini",
    home: () => path.resolve(process.env.GEMINI_CLI_HOME || os.homedir(), ".gemini"),
    hooksFile: "settings.json",
    userInstructions: "GEMINI.md",
    events: {
      SessionStart: { occasion: "start" },
      BeforeAgent: { occasion: "prompt" },
      AfterTool: { occasion: "failure", matcher: "run_shell_command|replace|write_file|read_file" },
      SessionEnd: { occasion: "end" },
    },
    timeout: 5000,
  },
};

export function isAgentName(name: string | undefined): name is AgentName {
  return AGENT_NAMES.some((known) => known === name);
}
