import type { Tokens } from "../../core/engine.ts";
import { DreamError } from "../../core/errors.ts";
import type { Model, ModelRequest, Reply } from "../../tools/model.ts";
import { checkAccess } from "./http.ts";
import { costOf } from "./prices.ts";

export interface AnthropicModelOptions {
  apiKey: string;
  /** Any server that speaks the Messages API. Anthropic's by default, whatever the environment says. */
  baseUrl?: string;
  /** Needed with a key that belongs to an organisation, and not to one workspace. */
  workspaceId?: string;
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
    workspaceId: options.workspaceId?.trim() ?? "",
    model: options.model || "claude-sonnet-5-6",
    timeoutMs: options.timeoutMs ?? 300_000,
  };
  checkAccess(settings.baseUrl, settings.apiKey);
  if (!/^[\w-]*$/.test(settings.workspaceId)) {
    throw new DreamError("invalid_option", "The workspace id holds a character that no id has.", {
      hint: "Copy it again from the Console. It begins with wrkspc_.",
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
