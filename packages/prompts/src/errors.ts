import { BotholomewError } from "@botholomew/base";

export type PromptErrorCode =
  "not_found" | "locked" | "invalid_patch" | "changed" | "invalid_prompt" | "invalid_name" | "too_large";

export class PromptError extends BotholomewError<PromptErrorCode> {
  override readonly name = "PromptError";
}
