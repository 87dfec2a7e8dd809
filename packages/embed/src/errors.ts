export type EmbedErrorCode = "model_damaged" | "download_failed";

export class EmbedError extends Error {
  override readonly name = "EmbedError";
  readonly code: EmbedErrorCode;
  /** What to do next. */
  readonly hint: string;

  constructor(code: EmbedErrorCode, message: string, options: { hint: string; cause?: unknown }) {
    super(message, { cause: options.cause });
    this.code = code;
    this.hint = options.hint;
  }
}
