import { matchesOf, type Span } from "./span.ts";
import { isPlaceholder } from "./values.ts";

/**
 * Every match has `cue` in it, which is quicker to look for. The pattern's first group is the secret, and ends the
 * match. Without `accepts`, any value but a placeholder counts.
 */
export type Rule = [cue: RegExp, pattern: RegExp, accepts?: (value: string) => boolean];

export function findByRules(text: string, rules: Rule[]): Span[] {
  const spans: Span[] = [];
  for (const { 0: cue, 1: pattern, 2: accepts } of rules) {
    if (!cue.test(text)) continue;
    for (const { 0: whole, 1: value = "", index } of matchesOf(pattern, text)) {
      const end = index + whole.length;
      if (!isPlaceholder(value) && (accepts?.(value) ?? true)) spans.push([end - value.length, end]);
    }
  }
  return spans;
}
