/** A failure with a stable `code` for programs, and a `hint` that tells a person what to do next. */
export class BotholomewError<Code extends string = string> extends Error {
  readonly code: Code;
  readonly hint: string;

  constructor(code: Code, message: string, options: { hint: string; cause?: unknown }) {
    super(message, { cause: options.cause });
    this.code = code;
    this.hint = options.hint;
  }
}

/** Reads a property of whatever was thrown. Errors may come from another realm, so `instanceof` cannot tell. */
export function propertyOf(value: unknown, key: string): unknown {
  return typeof value === "object" && value !== null ? Reflect.get(value, key) : undefined;
}

/** The `code` of an error: ours, Node's or a database's. */
export function codeOf(error: unknown): string | null {
  return propertyOf(error, "code")?.toString() ?? null;
}

export function messageOf(error: unknown): string {
  return String(propertyOf(error, "message") ?? error);
}
