/** The codes that this package throws. Your own engine may use others. */
export type DreamErrorCode =
  | `agent_${"limit_reached" | "not_installed" | "not_logged_in" | "too_old"}`
  | `command_${"failed" | "not_found" | "output_too_large" | "timeout"}`
  | `invalid_${"base_url" | "message" | "option" | "project" | "proposal" | "target"}`
  | `unknown_${"brief" | "dream" | "entry" | "item" | "model"}`
  | "ambiguous_id"
  | "api_error"
  | "bad_key"
  | "bad_reply"
  | "dream_reentered"
  | "limit_reached"
  | "newer_state"
  | "no_credit"
  | "no_proposal"
  | "no_tools"
  | "no_workspace"
  | "nothing_to_undo"
  | "overloaded"
  | "proposal_too_large"
  | "rate_limited"
  | "refusal"
  | "reply_cut_off"
  | "request_too_large"
  | "timeout"
  | "unreachable"
  | "unreadable_file"
  | "write_failed";

/** A failure with a stable `code` for programs, and a `hint` that tells a person what to do next. */
export class DreamError extends Error {
  override readonly name = "DreamError";
  readonly code: DreamErrorCode | (string & {});
  readonly hint: string;

  constructor(code: DreamErrorCode | (string & {}), message: string, options: { hint: string; cause?: unknown }) {
    super(message, { cause: options.cause });
    this.code = code;
    this.hint = options.hint;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
