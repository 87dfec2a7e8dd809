import { isObject } from "@botholomew/base";
import { CliError } from "../errors.ts";
import { type ConfigFile, userConfigPath } from "./file.ts";
import { MODEL_KEYS } from "./keys.ts";
import { accepts } from "./validate.ts";

const PLACEHOLDER_KEY = "your-api-key-here";
const ANTHROPIC = "https://api.anthropic.com";
const OPENAI = "https://api.openai.com";
const OLLAMA = "http://localhost:11434";

export interface ModelSettings {
  apiKey?: string;
  baseUrl?: string;
  model?: string;
}

export interface OpenaiSettings extends ModelSettings {
  maxInputTokens?: number;
  supportsTools?: boolean;
}

/** One file's settings for Anthropic's API, and for an OpenAI-compatible one if its `llm` names such a provider. */
interface FileModels extends ModelSettings {
  openai?: OpenaiSettings;
}

/** Kept apart, since a project's file is trusted less than the user's. */
export interface ModelSources {
  project: FileModels;
  user: FileModels;
}

interface Access {
  models: ModelSources;
  allowed_model_urls: string[];
}

/** Reads `anthropic_api_key` and `model`, and the `llm` block. Botholomew 0.18 writes "" and 0 for "not set". */
export function readModelSettings(file: ConfigFile, path: string): FileModels {
  const read = (value: unknown, name: keyof typeof MODEL_KEYS): string | undefined => {
    if ((value ?? "") === "" || value === PLACEHOLDER_KEY) return undefined;
    if (accepts(name, value)) return String(value);
    throw new CliError("invalid_config", `${name} in ${path} must be ${MODEL_KEYS[name].expected}.`, {
      hint: "Correct it, or remove it.",
    });
  };
  const llm = isObject(file.llm) ? file.llm : {};
  const readBlock = (): ModelSettings => ({
    apiKey: read(llm.api_key, "llm.api_key"),
    baseUrl: read(llm.base_url, "llm.base_url"),
    model: read(llm.model, "llm.model"),
  });
  const provider = llm.provider ?? "anthropic";
  const block = provider === "anthropic" ? readBlock() : {};
  const anthropic = {
    apiKey: block.apiKey ?? read(file.anthropic_api_key, "anthropic_api_key"),
    baseUrl: block.baseUrl,
    model: block.model ?? read(file.model, "model"),
  };
  if (provider !== "ollama" && provider !== "openai-compatible") return anthropic;
  const { baseUrl = provider === "ollama" ? OLLAMA : undefined, ...rest } = readBlock();
  const maxInputTokens = Number(read(llm.max_input_tokens, "llm.max_input_tokens")) || undefined;
  const supportsTools = read(llm.supports_tools, "llm.supports_tools") !== "false";
  return { ...anthropic, openai: { ...rest, baseUrl, maxInputTokens, supportsTools } };
}

/** The key, address and model for Anthropic's API. The user's own key never goes to an address that they did not name. */
export function resolveModelAccess({ models: { project, user }, allowed_model_urls }: Access): ModelSettings {
  const { ANTHROPIC_API_KEY, ANTHROPIC_BASE_URL } = process.env;
  const environmentKey = ANTHROPIC_API_KEY === PLACEHOLDER_KEY ? undefined : ANTHROPIC_API_KEY || undefined;
  const model = project.model ?? user.model;
  const baseUrl = ANTHROPIC_BASE_URL || project.baseUrl || user.baseUrl;
  const apiKey = environmentKey ?? project.apiKey ?? user.apiKey;
  if (!baseUrl || !apiKey || isAmong(baseUrl, [ANTHROPIC_BASE_URL, user.baseUrl, ANTHROPIC]))
    return { apiKey, baseUrl, model };
  if (!project.apiKey) {
    const message = `The project's config sets llm.base_url to ${new URL(baseUrl).origin}, and your own key is not sent there.`;
    throw new CliError("invalid_config", message, {
      hint: `If you trust that address, set it as ANTHROPIC_BASE_URL or in ${userConfigPath()}. Otherwise remove it.`,
    });
  }
  checkAllowed(baseUrl, allowed_model_urls);
  return { apiKey: project.apiKey, baseUrl, model };
}

/** The same for an OpenAI-compatible server. A key goes only to the address that was set beside it. */
export function resolveOpenaiAccess({ models, allowed_model_urls }: Access): OpenaiSettings {
  const { OPENAI_API_KEY, OPENAI_BASE_URL } = process.env;
  const [project, user] = [models.project.openai, models.user.openai];
  const baseUrl = OPENAI_BASE_URL || project?.baseUrl || user?.baseUrl;
  if (baseUrl === undefined) return {};
  checkAllowed(baseUrl, [OPENAI_BASE_URL, user?.baseUrl, ...allowed_model_urls]);
  const keyOf = (file?: OpenaiSettings): string | undefined =>
    isAmong(baseUrl, [file?.baseUrl ?? OPENAI_BASE_URL]) ? file?.apiKey : undefined;
  const environmentKey = isAmong(baseUrl, [OPENAI_BASE_URL, OPENAI]) ? OPENAI_API_KEY : undefined;
  return {
    baseUrl,
    apiKey: environmentKey || keyOf(project) || keyOf(user),
    model: project?.model ?? user?.model,
    maxInputTokens: project?.maxInputTokens ?? user?.maxInputTokens,
    supportsTools: (project ?? user)?.supportsTools,
  };
}

/** A project's file arrives with a clone, and a loopback address may be anything's. */
function checkAllowed(address: string, allowed: (string | undefined)[]): void {
  if (isAmong(address, allowed)) return;
  const { origin } = new URL(address);
  throw new CliError("address_not_allowed", `Only the project's config names ${origin}, so nothing is sent there.`, {
    hint: `If you trust it with your conversations, add "allowed_model_urls": ["${origin}"] to ${userConfigPath()}.`,
  });
}

function isAmong(address: string, others: (string | undefined)[]): boolean {
  const originOf = (url: string): string => (URL.canParse(url) ? new URL(url).origin : url);
  return others.some((other) => other && originOf(other) === originOf(address));
}
