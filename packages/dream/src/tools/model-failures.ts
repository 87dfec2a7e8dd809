import { redact } from "@botholomew/threads/redact";
import { DreamError } from "../core/errors.ts";

const LATER = "Try again in a few minutes.";

const FAILURES = {
  bad_key: ["The API key was not accepted", "Check the key, and that it belongs to the server that it is sent to."],
  no_credit: ["The account has no credit left", "Add credit or raise the account's spending limit, then try again."],
  rate_limited: ["The account's rate limit was reached", LATER],
  overloaded: ["The model is overloaded", LATER],
  timeout: ["The model took too long to answer", LATER],
  unreachable: ["The model's server could not be reached", "Check the network, and the base URL if one is set."],
  unknown_model: ["The server does not know the model", "Check the model's name, and the base URL if one is set."],
  reply_cut_off: ["The model's reply was cut off", "Try again. If it keeps happening, choose another model."],
  refusal: ["The model refused to answer", "Try another model or engine for these messages."],
  request_too_large: ["The request does not fit the model", "Choose a model with a larger context window."],
  bad_reply: ["The model's reply could not be used", "Try again, and check that the server speaks this engine's API."],
  no_proposal: [
    "The model proposed nothing that could be read, and said",
    "Try again, or choose a more capable model.",
  ],
  no_tools: ["The model cannot call tools", "Set llm.supports_tools to false, or choose another model."],
  no_workspace: ["The key needs a workspace", "Set anthropic_workspace_id, or ANTHROPIC_WORKSPACE_ID."],
  api_error: ["The model's server reported an error", "Try again, unless the server's own words say what to change."],
} as const;

export type FailureCode = keyof typeof FAILURES;

export function modelFailure(code: FailureCode, detail: string, cause?: unknown): DreamError {
  const [summary, hint] = FAILURES[code];
  const words = redact(detail).replace(/\s+/g, " ").trim().replace(/\.$/, "").slice(0, 400);
  return new DreamError(code, `${summary}: ${words}.`, { hint, cause });
}
