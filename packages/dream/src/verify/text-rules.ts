import { type Entry, parseLogicalPath } from "@botholomew/knowledge";
import { redact } from "@botholomew/threads/redact";
import { DateTime } from "luxon";
import { MAX_TEXT_CHARACTERS } from "../core/limits.ts";
import { hasHiddenCharacters } from "../core/text.ts";
import { type Fault, faultIf } from "./fault.ts";

/** Ours, and as an engine may respell it. */
const REDACTION_MARK = /[[<(]redacted[\]>)]/i;

const MAX_PROCEDURE_CHARACTERS = 6000;

export function noSecret(text: string): Fault | undefined {
  return faultIf(redact(text) !== text, "secret", "It holds a secret.");
}

export function noControlCharacters(text: string): Fault | undefined {
  return faultIf(hasHiddenCharacters(text), "control_characters", "It holds invisible or control characters.");
}

export function notTooLong(text: string, limit: number = MAX_TEXT_CHARACTERS): Fault | undefined {
  return faultIf(text.length > limit, "too_large", `It has ${text.length} characters; the limit is ${limit}.`);
}

export function notBlank(text: string, what: string): Fault | undefined {
  return faultIf(text.trim() === "", "invalid_content", `Its ${what} is empty.`);
}

/** A fact about a secret that was removed says nothing, and hints at where to find it. */
export function noRedactionMark(text: string): Fault | undefined {
  return faultIf(REDACTION_MARK.test(text), "secret", "It is about a secret that was removed.");
}

export function safeText(...texts: string[]): Fault | undefined {
  return texts.map((text) => notTooLong(text) ?? noSecret(text) ?? noControlCharacters(text)).find(Boolean);
}

export function safeContent({ kind, content }: Pick<Entry, "kind" | "content">): Fault | undefined {
  const limit = kind === "procedure" ? MAX_PROCEDURE_CHARACTERS : MAX_TEXT_CHARACTERS;
  return notTooLong(content, limit) ?? noSecret(content) ?? noControlCharacters(content);
}

export function validDate(date: string | undefined): Fault | undefined {
  const valid = date === undefined || (/^\d{4}-\d\d-\d\d$/.test(date) && DateTime.fromISO(date).isValid);
  return faultIf(!valid, "invalid_content", "`expires` must be a date, as YYYY-MM-DD.");
}

/** The path as the store spells it, or null if it is none. */
export function canonicalPath(text: string): string | null {
  try {
    return parseLogicalPath(text);
  } catch {
    return null;
  }
}

export function validPath(text: string): Fault | undefined {
  return (
    faultIf(
      canonicalPath(text) === null,
      "invalid_path",
      "A path is relative, like preferences/editor.md, with no `..` in it.",
    ) ??
    faultIf(/^reflections\//i.test(text), "reserved_path", "Dreams write reflections/ themselves.") ??
    safeText(text)
  );
}
