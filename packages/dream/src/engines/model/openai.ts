import { DreamError } from "../../core/errors.ts";
import type { Model, ModelRequest, Reply } from "../../tools/model.ts";
import { checkAccess } from "./http.ts";

export interface OpenaiModelOptions {
  /** Where `/chat/completions` is found. An address with no path gets `/v1`. */
  baseUrl: string;
  model: string;
  /** Local servers need none. */
  apiKey?: string;
  /** How much the model can read at once. 32,000 by default. */
  maxInputTokens?: number;
  /** True by default. */
  supportsTools?: boolean;
  /** How long the server may stay silent, before or during a reply. Five minutes by default. */
  timeoutMs?: number;
}

/** Any server that speaks OpenAI's Chat Completions API, such as Ollama or llama.cpp. The first request loads the SDK. */
export function openaiModel(options: OpenaiModelOptions): Model {
  const { model, maxInputTokens = 32_000, supportsTools = true, timeoutMs = 300_000 } = options;
  const apiKey = options.apiKey?.trim() || undefined;
  checkAccess(options.baseUrl, apiKey);
  if (!model || !(maxInputTokens > 0)) {
    throw new DreamError("invalid_option", "The model needs a name, and a context of more than 0 tokens.", {
      hint: "Give the name that the server lists it under.",
    });
  }
  const url = new URL(options.baseUrl);
  url.pathname = url.pathname.replace(/\/+$/, "").replace(/\/chat\/completions$/, "") || "/v1";
  const settings = { baseUrl: url.href, apiKey, model, maxInputTokens, supportsTools, timeoutMs };
  let respond: Model["respond"] | undefined;
  return {
    ...{ id: model, provider: "openai", maxInputTokens, supportsTools },
    cost: (): null => null,
    async respond(request: ModelRequest): Promise<Reply> {
      respond ??= (await import("./openai-client.ts")).connect(settings);
      return respond(request);
    },
  };
}
