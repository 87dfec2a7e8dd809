import type { Engine, EngineContext } from "../../core/engine.ts";
import { DreamError } from "../../core/errors.ts";
import type { Proposal } from "../../core/proposal.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { digestWeigher } from "../../distill/brief/weight.ts";
import { dreamingEnvironment } from "../command/environment.ts";
import { batchLimit } from "../model/batch-limit.ts";
import type { ModelEngineOptions } from "../model/engine.ts";
import { parseLimits } from "../model/limits.ts";
import { estimateCost } from "../model/prices.ts";
import { AGENTS } from "./agent.ts";

export interface AgentEngineOptions extends Omit<ModelEngineOptions, "model"> {
  agent: "claude-code" | "codex";
  /** By default Sonnet for Claude Code, and for Codex the model that it would choose itself. */
  model?: string;
  /** For each request. Ten minutes by default. */
  timeoutMs?: number;
  /** The program's whole environment, with the PATH on which it is found. */
  env: Readonly<Record<string, string | undefined>>;
}

/** Dreams with the user's own Claude Code or Codex, on their login, and without their instructions, hooks or tools. */
export function agentEngine(options: AgentEngineOptions): Engine {
  const { agent, model = agent === "claude-code" ? "sonnet" : undefined, timeoutMs = 600_000 } = options;
  if (!Object.hasOwn(AGENTS, agent) || model?.startsWith("-")) {
    throw new DreamError("invalid_option", `There is no agent ${agent}${model ? ` with the model ${model}` : ""}.`, {
      hint: `The agents are ${Object.keys(AGENTS).join(" and ")}. Check the model's name too.`,
    });
  }
  const setting = { agent, model, timeoutMs, env: dreamingEnvironment(options.env), limits: parseLimits(options) };
  const room = batchLimit({ supportsTools: false, cost: (tokens) => estimateCost(model, tokens) }, setting.limits);
  return {
    name: agent,
    model,
    batch: { limit: room, weigh: digestWeigher() },
    async propose(snapshot: Snapshot, context: EngineContext): Promise<Proposal> {
      const [{ answerBatch }, { agentModel }] = await Promise.all([import("../model/answer.ts"), import("./model.ts")]);
      return answerBatch({ model: agentModel(setting, context), limits: setting.limits, room }, snapshot, context);
    },
  };
}
