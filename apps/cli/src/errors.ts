import { BotholomewError, messageOf, propertyOf, stringOf } from "@botholomew/base";
import type { Failure } from "@botholomew/dream";
import { printJson, printNote, safe, stderrStyle } from "./terminal/output.ts";

const USAGE_CODES = new Set(["usage", "invalid_time", "unknown_item"]);

export class CliError extends BotholomewError {
  override readonly name = "CliError";
}

/** The one place where an error from any package becomes words and an exit code. */
export function reportError(error: unknown, json: boolean): void {
  const { code, message, hint, isUsage } = describeError(error);
  if (json) printJson({ error: { code, message, hint } });
  printError({ message, hint });
  process.exitCode = isUsage ? 2 : 1;
}

export function describeError(error: unknown): Failure & { isUsage: boolean } {
  const message = messageOf(error);
  const code = stringOf(propertyOf(error, "code")) || "unexpected";
  return { code, message, hint: stringOf(propertyOf(error, "hint")) || null, isUsage: USAGE_CODES.has(code) };
}

export function printError({ message, hint }: { message: string; hint: string | null }): void {
  printNote(`${stderrStyle("red", "Error:")} ${safe(message)}${hint ? `\n${safe(hint)}` : ""}`);
}
