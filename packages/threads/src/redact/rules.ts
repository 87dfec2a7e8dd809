import type { Span } from "./span.ts";
import { isPlaceholder } from "./values.ts";

/**
 * Every match has `cue` in it, which is quicker to look for. The pattern's first group is the secret, and ends the
 * match. Without `accepts`, any value but a placeholder counts.
 */
export type Rule = [cue: RegExp, pattern: RegExp, accepts?: (value: string) => boolean];

export function findByRules(given: string, rules: Rule[]): Span[] {
  // In JSON, line breaks and tabs come escaped. Each is given back in two characters, so that no position moves.
  const text = given.replaceAll("\\n", "\r\n").replaceAll("\\t", "\t\t");
  const spans: Span[] = [];
  for (const [cue, pattern, accepts] of rules) {
    if (!cue.test(text)) continue;
    for (const { 0: whole, 1: value = "", index } of text.matchAll(pattern)) {
      const end = index + whole.length;
      if (!isPlaceholder(value) && (accepts?.(value) ?? true)) spans.push([end - value.length, end]);
    }
  }
  return spans;
}
