import { DreamError } from "../../domain/errors.ts";
import type { Model, ModelRequest, Reply, Tokens } from "../../domain/model.ts";
import { costOf } from "./prices.ts";

export interface AnthropicModelOptions {
  apiKey: string;
  /** Any server that speaks the Messages API. Anthropic's by default, whatever the environment says. */
  baseUrl?: string;
  /** A current Sonnet by default. */
  model?: string;
  /** How long the server may stay silent, before or during a reply. Five minutes by default. */
  timeoutMs?: number;
}

/** Claude, through Anthropic's SDK, which is loaded by the first request. */
export function anthropicModel(options: AnthropicModelOptions): Model {
  const settings: Required<AnthropicModelOptions> = {
    apiKey: options.apiKey.trim(),
    baseUrl: options.baseUrl || "https://api.anthropic.com",
    model: options.model || "claude-sonnet-5-6",
    timeoutMs: options.timeoutMs ?? 300_000,
  };
  if (!/^[!-~]+$/.test(settings.apiKey)) {
    throw new DreamError("bad_key", "The API key is empty, or holds a character that no key has.", {
      hint: "Copy the key again, with nothing around it.",
    });
  }
  if (!URL.canParse(settings.baseUrl) || !/^https?:\/\//i.test(settings.baseUrl)) {
    throw new DreamError("invalid_base_url", "The model's base URL is not an http or https address.", {
      hint: "Write it like http://localhost:11434.",
    });
  }
  let respond: Model["respond"] | undefined;
  return {
    id: settings.model,
    cost: (tokens: Tokens): number | null => costOf(settings.model, tokens),
    async respond(request: ModelRequest): Promise<Reply> {
      respond ??= (await import("./anthropic-client.ts")).connect(settings);
      return respond(request);
    },
  };
}
