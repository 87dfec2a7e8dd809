import { BotholomewError } from "@botholomew/base";

export type ThreadErrorCode =
  | "invalid_time"
  | "invalid_id"
  | "invalid_input"
  | "not_found"
  | "ambiguous_id"
  | "already_exists"
  | "damaged_thread"
  | "too_large"
  | "source_missing"
  | "unreadable_source"
  | "slow_pattern";

export class ThreadError extends BotholomewError<ThreadErrorCode> {
  override readonly name = "ThreadError";
}

/** The `code` of an error from Node or SQLite. Errors may come from another realm, so `instanceof` cannot tell. */
export function codeOf(error: unknown): string | null {
  return typeof error === "object" && error !== null && "code" in error ? String(error.code) : null;
}

export function messageOf(error: unknown): string {
  return typeof error === "object" && error !== null && "message" in error ? String(error.message) : String(error);
}
