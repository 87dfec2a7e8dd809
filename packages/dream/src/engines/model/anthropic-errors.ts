import type Anthropic from "@anthropic-ai/sdk";
import { APIConnectionError, APIConnectionTimeoutError, APIError } from "@anthropic-ai/sdk";
import type { DreamError } from "../../domain/errors.ts";
import { type FailureCode, modelFailure } from "../../domain/model-failures.ts";

interface Attempt {
  model: string;
  baseUrl: string;
  timeoutMs: number;
  /** Whether any of the reply had arrived. */
  begun: boolean;
}

/** An error inside a stream has a type and no status; one from a proxy has a status and no type. */
const API_ERRORS: { code: FailureCode; statuses: number[]; types: string[]; words?: RegExp }[] = [
  { code: "no_credit", statuses: [402], types: ["billing_error"], words: /credit balance|usage limit|spend_limit/i },
  { code: "bad_key", statuses: [401, 403], types: ["authentication_error", "permission_error"] },
  { code: "unknown_model", statuses: [404], types: ["not_found_error"] },
  { code: "rate_limited", statuses: [429], types: ["rate_limit_error"] },
  { code: "overloaded", statuses: [503, 529], types: ["overloaded_error"] },
  { code: "timeout", statuses: [408, 504], types: ["timeout_error"] },
  { code: "request_too_large", statuses: [413], types: ["request_too_large"], words: /prompt is too long/i },
];

export function nameApiError(error: unknown, attempt: Attempt): DreamError {
  const { host } = new URL(attempt.baseUrl);
  if (error instanceof APIConnectionTimeoutError) {
    return modelFailure("timeout", `${host} sent nothing for ${attempt.timeoutMs / 1000} s`, error);
  }
  if (error instanceof APIError && !(error instanceof APIConnectionError)) {
    const code = codeOf(error);
    const asked = code === "unknown_model" ? `, asked for ${attempt.model},` : "";
    return modelFailure(code, `${host}${asked} said: ${error.apiMessage ?? error.message}`, error);
  }
  if (attempt.begun) return modelFailure("reply_cut_off", `the stream from ${host} ended early`, error);
  return modelFailure(
    error instanceof APIConnectionError ? "unreachable" : "bad_reply",
    `${host}: ${rootCause(error)}`,
    error,
  );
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

function codeOf({ status, type, message }: APIError): FailureCode {
  for (const { code, statuses, types, words } of API_ERRORS) {
    if (statuses.includes(status ?? 0) || types.includes(type ?? "") || words?.test(message)) return code;
  }
  return "api_error";
}

function rootCause(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return (error.cause === undefined ? "" : rootCause(error.cause)) || error.message;
}
