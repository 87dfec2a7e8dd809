import { messageOf } from "@botholomew/base";
import type { SearchOptions } from "../store.ts";

/** A global regex for the pattern. `^` and `$` match at the ends of a field. */
export function compilePattern(pattern: string, options: SearchOptions): RegExp {
  const flags = options.ignoreCase === false ? "g" : "gi";
  if (!options.fixedStrings) {
    try {
      // Unicode mode rejects everyday patterns such as `a\-b`, so it is used only where the pattern needs it.
      return new RegExp(
        pattern,
        /\\[pPu]\{|[\u{10000}-\u{10ffff}]/u.test(pattern) ? unicodeFlags(pattern, flags) : flags,
      );
    } catch (error) {
      options.onPlainText?.(messageOf(error).replace(/^.*: /s, ""));
    }
  }
  return new RegExp(escapePattern(pattern), flags);
}

export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

function unicodeFlags(pattern: string, flags: string): string {
  try {
    return new RegExp(pattern, `${flags}u`).flags;
  } catch {
    return flags;
  }
}
