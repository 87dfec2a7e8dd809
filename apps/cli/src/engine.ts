import type { Engine, LocalEngineOptions, Model, Project, RunSummary } from "@botholomew/dream";
import {
  agentEngine,
  anthropicModel,
  commandEngine,
  listRuns,
  localEngine,
  modelEngine,
  openaiModel,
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
  const env = { ...(choice.scheduled && readSavedLogin(project.dir)), ...process.env };
  if (choice.scheduled) useProxy(env);
  if (choice.model !== undefined && (name === "local" || name === "command"))
    throw new CliError("usage", `--model is for an engine that has one, and this dream's engine is ${name}.`, {
      hint: "Add --engine claude-code, codex, anthropic or openai, or leave --model out.",
    });
  if (name === "local") return localEngine(localEngineOptions(config));
  const model = choice.model ?? config.dream_model;
  const { dream_max_turns: maxTurns, dream_max_tokens: maxTokens, dream_max_cost_usd: maxCostUsd } = config;
  const limits = { maxTurns, maxTokens, maxCostUsd };
  const timeoutMs = config.dream_command_timeout_seconds && config.dream_command_timeout_seconds * 1000;
  try {
    if (name === "command") return commandEngine({ command: commandOf(config), timeoutMs, env: process.env });
    if (name === "claude-code" || name === "codex") {
      if (choice.engine || config.ownEngine === name)
        return agentEngine({ agent: name, model, env, timeoutMs, ...limits });
      throw new CliError(
        "engine_not_allowed",
        `Only the project's config chooses ${name}, which spends your allowance.`,
        {
          hint: `To allow it, pass --engine ${name}, or set dream_engine in ${userConfigPath()}.`,
        },
      );
    }
    if (name === "openai") return modelEngine({ model: configuredOpenai(config, model), ...limits });
    if (name === "anthropic" || choice.model !== undefined || resolveModelAccess(config).apiKey)
      return modelEngine({ model: configuredAnthropic(config, model), ...limits });
  } catch (error) {
    return unavailable(name === "auto" ? "anthropic" : name, error);
  }
  if (!(await listRuns(project)).some(dreamtWithAnthropic)) return localEngine(localEngineOptions(config));
  const error = new CliError("no_key", "This project dreams with the anthropic engine, and there is no API key.", {
    hint: `${keyHint()} A scheduler does not see your shell's variables. To do without, use --engine local.`,
  });
  return unavailable("anthropic", error);
}

function unavailable(name: string, error: unknown): Engine {
  const fail = (): never => {
    throw error;
  };
  return { name, ready: fail, propose: fail };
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
  const missing = baseUrl ? "a model's name" : "a server";
  throw new CliError("no_model", `The openai engine needs ${missing}, and none is set.`, {
    hint: `In ${userConfigPath()}, set "llm": {"provider": "ollama", "model": …}, or "openai-compatible" with a "base_url".`,
  });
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

function commandOf({ dream_command }: Config): string[] {
  if (dream_command) return dream_command;
  throw new CliError("no_command", "The command engine needs dream_command, and it is not set.", {
    hint: `Set it in ${userConfigPath()}. For Claude Code or Codex, use --engine claude-code or --engine codex.`,
  });
}

function dreamtWithAnthropic({ engine, status, reviewed }: RunSummary): boolean {
  return engine === "anthropic" && status !== "dry_run" && reviewed.messages > 0;
}

function keyHint(): string {
  return `Set ANTHROPIC_API_KEY, or anthropic_api_key in ${userConfigPath()}.`;
}
