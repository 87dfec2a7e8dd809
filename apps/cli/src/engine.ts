import {
  agentEngine,
  anthropicModel,
  commandEngine,
  type Engine,
  type LocalEngineOptions,
  listRuns,
  localEngine,
  type Model,
  type ModelEngineOptions,
  modelEngine,
  openaiModel,
  type Project,
  type RunSummary,
} from "@botholomew/dream";
import { userConfigPath } from "./config/file.ts";
import { resolveModelAccess, resolveOpenaiAccess } from "./config/model-access.ts";
import type { Config } from "./config/read.ts";
import { CliError } from "./errors.ts";
import { useProxy } from "./proxy.ts";
import { readSavedLogin } from "./schedule/login.ts";

export interface EngineChoice {
  engine?: Config["dream_engine"];
  model?: string;
  scheduled?: boolean;
}

/** An engine that cannot run is still returned, and fails in `ready`, so that the failed dream is recorded. */
export async function chooseEngine(project: Project, config: Config, choice: EngineChoice): Promise<Engine> {
  const name = choice.engine ?? config.dream_engine;
  if (choice.scheduled) useProxy({ ...readSavedLogin(project.dir), ...process.env });
  if (choice.model !== undefined && (name === "local" || name === "command")) {
    throw new CliError("usage", `--model is for an engine that has one, and this dream's engine is ${name}.`, {
      hint: "Add --engine claude-code, codex, anthropic or openai, or leave --model out.",
    });
  }
  if (name === "local") return localEngine(localEngineOptions(config));
  const model = choice.model ?? config.dream_model;
  try {
    if (name === "command") return configuredCommandEngine(config);
    if (name === "claude-code" || name === "codex") return configuredAgentEngine(project, config, name, choice);
    if (name === "openai") return modelEngine({ model: configuredOpenai(config, model), ...limitsOf(config) });
    if (name === "anthropic" || choice.model !== undefined || resolveModelAccess(config).apiKey)
      return modelEngine({ model: configuredAnthropic(config, model), ...limitsOf(config) });
  } catch (error) {
    return unavailable(name === "auto" ? "anthropic" : name, error);
  }
  if (!(await listRuns(project)).some(dreamtWithAnthropic)) return localEngine(localEngineOptions(config));
  const error = new CliError("no_key", "This project dreams with the anthropic engine, and there is no API key.", {
    hint: `${keyHint()} A scheduler does not see your shell's variables. To do without, use --engine local.`,
  });
  return unavailable("anthropic", error);
}

/** The model to chat with: that of the `llm` block if dreams use it or there is no Anthropic key. Throws if there is none. */
export function configuredModel(config: Config, name: string | undefined): Model {
  const { project, user } = config.models;
  const isOpenai =
    config.dream_engine === "openai" || ((project.openai ?? user.openai) && !resolveModelAccess(config).apiKey);
  return isOpenai ? configuredOpenai(config, name) : configuredAnthropic(config, name);
}

function configuredAnthropic(config: Config, name: string | undefined): Model {
  const { apiKey, baseUrl, model } = resolveModelAccess(config);
  if (!apiKey) throw new CliError("no_key", "There is no Anthropic API key.", { hint: keyHint() });
  const workspaceId = process.env.ANTHROPIC_WORKSPACE_ID || config.anthropic_workspace_id;
  return anthropicModel({ apiKey, baseUrl, workspaceId, model: name ?? model });
}

function configuredOpenai(config: Config, name: string | undefined): Model {
  const { baseUrl, model: configured, ...rest } = resolveOpenaiAccess(config);
  const model = name ?? configured;
  if (baseUrl && model) return openaiModel({ ...rest, baseUrl, model });
  throw new CliError(
    "no_model",
    `The openai engine needs ${baseUrl ? "a model's name" : "a server"}, and none is set.`,
    {
      hint: `In ${userConfigPath()}, set "llm": {"provider": "ollama", "model": …}, or "openai-compatible" with a "base_url".`,
    },
  );
}

function configuredAgentEngine(
  project: Project,
  config: Config,
  agent: "claude-code" | "codex",
  choice: EngineChoice,
): Engine {
  if (choice.engine === undefined && config.ownEngine !== agent) {
    throw new CliError(
      "engine_not_allowed",
      `Only the project's config chooses ${agent}, which spends your allowance.`,
      {
        hint: `To allow it, pass --engine ${agent}, or set dream_engine in ${userConfigPath()}.`,
      },
    );
  }
  const env = { ...(choice.scheduled && readSavedLogin(project.dir)), ...process.env };
  const model = choice.model ?? config.dream_model;
  return agentEngine({ agent, model, env, timeoutMs: timeoutOf(config), ...limitsOf(config) });
}

export function localEngineOptions(config: Config): LocalEngineOptions {
  return {
    promotionThreshold: config.dream_promotion_threshold,
    minRecallCount: config.dream_min_recall_count,
    maxCandidates: config.dream_max_candidates,
    weights: config.dream_weights,
    timeZone: "system",
  };
}

function configuredCommandEngine(config: Config): Engine {
  if (!config.dream_command) {
    throw new CliError("no_command", "The command engine needs dream_command, and it is not set.", {
      hint: `Set it in ${userConfigPath()}. For Claude Code or Codex, use --engine claude-code or --engine codex.`,
    });
  }
  return commandEngine({ command: config.dream_command, timeoutMs: timeoutOf(config), env: process.env });
}

function limitsOf(config: Config): Omit<ModelEngineOptions, "model"> {
  return {
    maxTurns: config.dream_max_turns,
    maxTokens: config.dream_max_tokens,
    maxCostUsd: config.dream_max_cost_usd,
  };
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

function timeoutOf({ dream_command_timeout_seconds: seconds }: Config): number | undefined {
  return seconds && seconds * 1000;
}
