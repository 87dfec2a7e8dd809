import { parseJson } from "@botholomew/base";

/** A call's named arguments. Input that is no JSON object is taken as its `command`. */
export function argumentsOf(input: unknown): Record<string, unknown> {
  if (typeof input === "object" && input !== null) return { ...input };
  if (typeof input !== "string") return {};
  const parsed = parseJson(input);
  return typeof parsed === "object" ? argumentsOf(parsed) : { command: input };
}
