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
