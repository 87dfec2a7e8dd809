export type KnowledgeErrorCode =
  | "already_exists"
  | "entry_too_large"
  | "export_too_new"
  | "invalid_embedder"
  | "invalid_entry"
  | "invalid_export"
  | "invalid_limit"
  | "invalid_location"
  | "invalid_path"
  | "not_found"
  | "store_busy"
  | "store_closed"
  | "store_damaged"
  | "store_failed"
  | "store_foreign"
  | "store_full"
  | "store_too_new"
  | "store_unreachable"
  | "store_unwritable"
  | "version_conflict";

/** A failure with a stable `code` for programs, and a `hint` that tells a person what to do next. */
export class KnowledgeError extends Error {
  override readonly name = "KnowledgeError";
  readonly code: KnowledgeErrorCode;
  readonly hint: string;

  constructor(code: KnowledgeErrorCode, message: string, options: { hint: string; cause?: unknown }) {
    super(message, { cause: options.cause });
    this.code = code;
    this.hint = options.hint;
  }
}

/** Reads a property of a value of unknown shape, such as one that native code threw. */
export function propertyOf(value: unknown, key: string): unknown {
  return typeof value === "object" && value !== null ? Reflect.get(value, key) : undefined;
}
