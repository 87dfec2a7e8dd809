export type ReasonCode =
  | "no_evidence"
  | "unknown_message"
  | "dream_output"
  | "quote_not_found"
  | "quote_too_short"
  | "quote_denied"
  | "unrelated_evidence"
  | "untrusted_origin"
  | "single_thread"
  | "secret"
  | "control_characters"
  | "invalid_path"
  | "reserved_path"
  | "invalid_content"
  | "invalid_guard"
  | "unrelated_guard"
  | "too_large"
  | "stale"
  | "unknown_entry"
  | "path_taken"
  | "too_many_retired"
  | "refused_before"
  | "unknown_prompt"
  | "prompt_locked"
  | "invalid_patch"
  | "edit_too_large"
  | "prompt_too_large"
  | "conflict";

export interface Rejection {
  type: "fact" | "suggestion" | "guard" | "retire" | "move" | "prompt_edit" | "theme";
  /** The item's place in its list in the proposal, from 0. Facts' guards are counted on from the end of `guards`. */
  index: number;
  /** The logical path, the prompt's name, or the theme's title. */
  target: string;
  /** Set if the target is in the user's memory. */
  scope?: "user";
  reason: ReasonCode;
  /** What was wrong, in words that let a model correct itself. */
  detail: string;
}
