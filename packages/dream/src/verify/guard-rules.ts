import { messageOf } from "@botholomew/base";
import { type Guard, parseGuard } from "@botholomew/knowledge";
import { type Fault, faultIf } from "./fault.ts";
import { sharedWords } from "./stems.ts";
import { noSecret } from "./text-rules.ts";
import { wordsOf } from "./tokens.ts";

/** A rule that names one of these is also about the others: "Use pnpm" is broken by `npm install`. */
const ALTERNATIVES = [/\b(?:p?np[mx]|yarn|bunx?|deno)\b/i, /\b(?:pip[3x]?|uvx?|poetry|conda|python3?)\b/i];
/** These stand in so many commands that they relate none to a rule. */
const COMMON = /^\s*(?:git|gh|\w+ run)\s+(?=\S)|^mcp__/;
/** Fewer holds than this say nothing, however short the history is. */
const LEAST_HELD = 3;
const MOST_HELD_SHARE = 1 / 20;

export function soundGuard(value: unknown): Guard | Fault {
  try {
    return noSecret(JSON.stringify(value) ?? "") ?? parseGuard(value);
  } catch (error) {
    return { reason: "invalid_guard", detail: messageOf(error) };
  }
}

/** `rule` is its content with its quotes. Something that the guard holds or waits for must be named there. */
export function relatedGuard(guard: Guard, rule: string): Fault | undefined {
  const { action: _, stop: __, unless_with: ___, ...named } = guard;
  const isNamed = (pattern: string): boolean =>
    (/[\p{L}\p{N}]/u.test(pattern) && sharedWords(rule, pattern.replace(COMMON, "").replaceAll("_", " ")) > 0) ||
    ALTERNATIVES.some((family) => family.test(pattern) && family.test(rule));
  // In code, a word such as "any" is a name like another.
  const shares = (patterns: string[], text: string): boolean =>
    wordsOf(patterns.join(" ")).some((word) => wordsOf(text).includes(word));
  const patterns = Object.values(named).flat();
  const isRelated =
    patterns.some(isNamed) ||
    shares([guard.containing ?? []].flat(), rule) ||
    shares(
      patterns.map((pattern) => pattern.replace(COMMON, "")),
      (rule.match(/`\w+`/g) ?? []).join(" "),
    ) ||
    (guard.branch !== undefined && /branch/i.test(rule));
  return faultIf(!isRelated, "unrelated_guard", "The guard names nothing that its rule does.");
}

export function holdsTooMuch(held: number, calls: number): boolean {
  return held >= LEAST_HELD && held > calls * MOST_HELD_SHARE;
}
