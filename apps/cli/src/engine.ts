import {
  anthropicModel,
  commandEngine,
  type Engine,
  type LocalEngineOptions,
  listRuns,
  localEngine,
  type Model,
  modelEngine,
  type Project,
  type RunSummary,
} from "@botholomew/dream";
import { userConfigPath } from "./config/file.ts";
import { resolveModelAccess } from "./config/model-access.ts";
import type { Config } from "./config/read.ts";
import { CliError } from "./errors.ts";

export interface EngineChoice {
  engine?: Config["dream_engine"];
  model?: string;
}

/** An engine that cannot run is still returned, and fails in `ready`, so that the failed dream is recorded. */
export async function chooseEngine(project: Project, config: Config, choice: EngineChoice): Promise<Engine> {
  const name = choice.engine ?? config.dream_engine;
  if (choice.model !== undefined && (name === "local" || name === "command")) {
    throw new CliError("usage", `--model is for the anthropic engine, and this dream's engine is ${name}.`, {
      hint: "Add --engine anthropic, or leave --model out.",
    });
  }
  if (name === "local") return configuredLocalEngine(config);
  try {
    if (name === "command") return configuredCommandEngine(config);
    if (name === "anthropic" || choice.model !== undefined || resolveModelAccess(config).apiKey) {
      return configuredModelEngine(config, choice);
    }
  } catch (error) {
    return unavailable(name === "command" ? name : "anthropic", error);
  }
  if (!(await listRuns(project)).some(dreamtWithAnthropic)) return configuredLocalEngine(config);
  const error = new CliError("no_key", "This project dreams with the anthropic engine, and there is no API key.", {
    hint: `${keyHint()} A scheduler does not see your shell's variables. To do without, use --engine local.`,
  });
  return unavailable("anthropic", error);
}

/** The project's model, or the one named. Throws if there is no key. */
export function configuredModel(config: Config, name: string | undefined): Model {
  const { apiKey, baseUrl, model } = resolveModelAccess(config);
  if (!apiKey) throw new CliError("no_key", "There is no Anthropic API key.", { hint: keyHint() });
  return anthropicModel({ apiKey, baseUrl, model: name ?? model });
}

function configuredLocalEngine(config: Config): Engine {
  return localEngine(localEngineOptions(config));
}

export function localEngineOptions(config: Config): LocalEngineOptions {
  return {
    promotionThreshold: config.dream_promotion_threshold,
    minRecallCount: config.dream_min_recall_count,
    maxCandidates: config.dream_max_candidates,
    weights: config.dream_weights,
  };
}

function configuredModelEngine(config: Config, choice: EngineChoice): Engine {
  return modelEngine({
    model: configuredModel(config, choice.model ?? config.dream_model),
    maxTurns: config.dream_max_turns,
    maxTokens: config.dream_max_tokens,
    maxCostUsd: config.dream_max_cost_usd,
  });
}

function configuredCommandEngine({ dream_command, dream_command_timeout_seconds: seconds }: Config): Engine {
  if (!dream_command) {
    throw new CliError("no_command", "The command engine needs dream_command, and it is not set.", {
      hint: `Set it in ${userConfigPath()}. docs/engines.md has one for Claude Code and one for Codex.`,
    });
  }
  return commandEngine({ command: dream_command, timeoutMs: seconds && seconds * 1000, env: process.env });
}

function dreamtWithAnthropic({ engine, status, reviewed }: RunSummary): boolean {
  return engine === "anthropic" && status !== "dry_run" && reviewed.messages > 0;
}

function keyHint(): string {
  return `Set ANTHROPIC_API_KEY, or anthropic_api_key in ${userConfigPath()}.`;
}

function unavailable(name: string, error: unknown): Engine {
  const fail = (): never => {
    throw error;
  };
  return { name, ready: fail, propose: fail };
}
