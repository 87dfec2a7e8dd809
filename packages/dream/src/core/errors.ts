import { BotholomewError } from "@botholomew/base";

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

export class DreamError extends BotholomewError<DreamErrorCode | (string & {})> {
  override readonly name = "DreamError";
}
