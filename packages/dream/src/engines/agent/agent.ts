import type { Tokens } from "../../core/engine.ts";
import type { Environment } from "../command/environment.ts";
import type { Output } from "../command/run.ts";

export interface AgentRequest {
  /** Empty, and removed afterwards. */
  folder: string;
  env: Environment;
  model: string | undefined;
  instructions: string;
  prompt: string;
  maxOutputTokens: number;
  maxCostUsd: number;
  /** Runs the agent's program in an empty folder of its own. */
  run(args: string[], env: Environment, input: string): Promise<Output>;
  warn(message: string): void;
}

export interface AgentReply {
  output: Output;
  text: string;
  /** What the program said went wrong, if it said so. */
  error: string | null;
  /** All 0 if it reported none. */
  tokens: Tokens;
  /** As the program reports them. */
  model?: string;
  costUsd?: number;
}

/** Puts one prompt to an agent's program, with the user's login and nothing else of theirs. */
export type AskAgent = (request: AgentRequest) => Promise<AgentReply>;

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
