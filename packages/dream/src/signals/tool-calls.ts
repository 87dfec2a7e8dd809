/** A call's named arguments. Input that is no JSON object is taken as its `command`. */
export function argumentsOf(input: unknown): Record<string, unknown> {
  if (typeof input === "object" && input !== null) return { ...input };
  if (typeof input !== "string") return {};
  try {
    const parsed: unknown = JSON.parse(input);
    return typeof parsed === "object" ? argumentsOf(parsed) : { command: input };
  } catch {
    return { command: input };
  }
}
