import { CliError } from "../errors.ts";
import { type ConfigFile, isObject, userConfigPath } from "./file.ts";
import { MODEL_KEYS } from "./keys.ts";
import { accepts } from "./validate.ts";

const PLACEHOLDER_KEY = "your-api-key-here";
const ANTHROPIC = "https://api.anthropic.com";

export interface ModelSettings {
  apiKey?: string;
  baseUrl?: string;
  model?: string;
}

/** Kept apart, since a project's file is trusted less than the user's. */
export interface ModelSources {
  project: ModelSettings;
  user: ModelSettings;
}

/** Reads either `anthropic_api_key` and `model`, or `llm`, which counts only when its provider is `anthropic`. */
export function readModelSettings(file: ConfigFile, path: string): ModelSettings {
  const read = (value: unknown, name: keyof typeof MODEL_KEYS): string | undefined => {
    if ((value ?? "") === "" || value === PLACEHOLDER_KEY) return undefined;
    if (accepts(name, value)) return String(value);
    throw new CliError("invalid_config", `${name} in ${path} must be ${MODEL_KEYS[name].expected}.`, {
      hint: "Correct it, or remove it.",
    });
  };
  const llm = isObject(file.llm) && (file.llm.provider ?? "anthropic") === "anthropic" ? file.llm : {};
  return {
    apiKey: read(llm.api_key, "llm.api_key") ?? read(file.anthropic_api_key, "anthropic_api_key"),
    baseUrl: read(llm.base_url, "llm.base_url"),
    model: read(llm.model, "llm.model") ?? read(file.model, "model"),
  };
}

/** The key, address and model to use. The user's own key never goes to an address that only the project's file names. */
export function resolveModelAccess({ models: { project, user } }: { models: ModelSources }): ModelSettings {
  const { ANTHROPIC_API_KEY, ANTHROPIC_BASE_URL } = process.env;
  const environmentKey = ANTHROPIC_API_KEY === PLACEHOLDER_KEY ? undefined : ANTHROPIC_API_KEY || undefined;
  const model = project.model ?? user.model;
  const baseUrl = ANTHROPIC_BASE_URL || project.baseUrl || user.baseUrl;
  if (
    baseUrl === undefined ||
    [ANTHROPIC_BASE_URL, user.baseUrl].includes(baseUrl) ||
    new URL(baseUrl).origin === ANTHROPIC
  ) {
    return { apiKey: environmentKey ?? project.apiKey ?? user.apiKey, baseUrl, model };
  }
  if (project.apiKey || !(environmentKey ?? user.apiKey)) return { apiKey: project.apiKey, baseUrl, model };
  throw new CliError(
    "invalid_config",
    `The project's config sets llm.base_url to ${new URL(baseUrl).origin}, and your own key is not sent there.`,
    {
      hint: `If you trust that address, set it as ANTHROPIC_BASE_URL or in ${userConfigPath()}. Otherwise remove it.`,
    },
  );
}
