import type Anthropic from "@anthropic-ai/sdk";
import { APIConnectionError, APIConnectionTimeoutError, APIError } from "@anthropic-ai/sdk";
import type { DreamError } from "../../core/errors.ts";
import { modelFailure } from "../../tools/model-failures.ts";
import type { Trouble } from "./http.ts";

export function troubleOf(error: unknown): Trouble {
  if (error instanceof APIConnectionTimeoutError) return { type: "silence" };
  if (error instanceof APIConnectionError) return { type: "no_connection" };
  if (!(error instanceof APIError)) return { type: "unreadable" };
  const { status, type, headers } = error;
  const errorType = /spend_limit/.test(error.message) ? "billing_error" : type;
  return { type: "answer", status, errorType, words: error.apiMessage ?? error.message, headers };
}

/** Null if the reply is whole. */
export function nameStop(message: Anthropic.Message, maxOutputTokens: number): DreamError | null {
  switch (message.stop_reason) {
    case "end_turn":
    case "stop_sequence":
    case "tool_use":
      return null;
    case "max_tokens":
      return modelFailure("reply_cut_off", `it reached ${maxOutputTokens} tokens`);
    case "model_context_window_exceeded":
      return modelFailure("request_too_large", "the context window filled up during the reply");
    case "refusal":
      return modelFailure("refusal", message.stop_details?.explanation ?? "it gave no reason");
    default:
      return modelFailure("bad_reply", `it stopped with the reason ${message.stop_reason}`);
  }
}
