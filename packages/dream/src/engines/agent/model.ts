import type { EngineContext, Tokens } from "../../core/engine.ts";
import { DreamError } from "../../core/errors.ts";
import type { Model, ModelRequest, Reply } from "../../tools/model.ts";
import type { Environment } from "../command/environment.ts";
import { inScratchFolder, type Output, runCommand } from "../command/run.ts";
import type { Limits } from "../model/limits.ts";
import { estimateCost } from "../model/prices.ts";
import { AGENTS, type AgentName, type AskAgent } from "./agent.ts";
import { askClaudeCode } from "./claude-code.ts";
import { askCodex } from "./codex.ts";
import { nameFailure, notInstalled } from "./failures.ts";

interface Setting {
  agent: AgentName;
  model: string | undefined;
  timeoutMs: number;
  env: Environment;
  limits: Limits;
}

const ASK: Record<AgentName, AskAgent> = { "claude-code": askClaudeCode, codex: askCodex };

/** An agent's program as a model with no tools, so that the limits and the answer's handling are any model's. */
export function agentModel({ agent, model, timeoutMs, env, limits }: Setting, context: EngineContext): Model {
  const { program } = AGENTS[agent];
  const reportedCosts = new WeakMap<Tokens, number | undefined>();
  let id = model ?? program;

  async function respond({ system, turns, maxOutputTokens, signal, onTokens }: ModelRequest): Promise<Reply> {
    const run = (args: string[], env: Environment, input: string): Promise<Output> =>
      inScratchFolder((cwd) => runCommand({ program, args, timeoutMs, env }, cwd, input, signal)).catch((error) => {
        throw error instanceof DreamError && error.code === "command_not_found" ? notInstalled(agent, error) : error;
      });
    const prompt = turns.flatMap((turn) => (turn.role === "user" ? [turn.text] : [])).join("\n\n");
    const maxCostUsd = limits.maxCostUsd - (context.usage.cost_usd ?? 0);
    const request = { env, model, instructions: system, prompt, maxOutputTokens, maxCostUsd, run, warn: context.warn };
    const reply = await inScratchFolder((folder) => ASK[agent]({ ...request, folder }));
    id = reply.model ?? id;
    reportedCosts.set(reply.tokens, reply.costUsd);
    if (Object.values(reply.tokens).some(Boolean)) onTokens(reply.tokens);
    const failure = nameFailure(agent, reply, limits);
    if (failure) throw failure;
    return { role: "assistant", text: reply.text, calls: [] };
  }

  return {
    get id() {
      return id;
    },
    cost: (tokens: Tokens): number | null => reportedCosts.get(tokens) ?? estimateCost(id, tokens),
    respond,
  };
}
