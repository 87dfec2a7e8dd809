import { ENTRY_KINDS, type Entry, type Evidence } from "../entry.ts";
import { KnowledgeError } from "../errors.ts";
import { parseStoredGuard } from "../guard.ts";

const MAX_CONTENT_BYTES = 256 * 1024;
export const MAX_NOTE_LENGTH = 4096;

/** A version as it is stored and exported: `evidence` is only what it adds. */
export interface Version extends Omit<Entry, "project" | "project_name" | "logical_path" | "evidence"> {
  evidence: Evidence[];
}

export const AUTHORS: readonly Entry["author"][] = ["person", "dream", "agent"];

type Draft = Pick<Version, "version" | "kind" | "content" | "created_at"> & Partial<Version>;

/** Checks what types cannot, and returns the version with its defaults, its times in UTC and no stray keys. */
export function parseVersion(logicalPath: string, input: Draft): Version {
  const { version, kind, content, expires = null, change_note = null, restores = null } = input;
  const author = input.author ?? "person";
  checkContent(logicalPath, content);
  const refuse = (field: keyof Version, expected: string): never => {
    throw invalid(logicalPath, `${field} must be ${expected}, not ${JSON.stringify(input[field]).slice(0, 80)}`);
  };
  if (!ENTRY_KINDS.includes(kind)) refuse("kind", `one of ${ENTRY_KINDS.join(", ")}`);
  if (!AUTHORS.includes(author)) refuse("author", `one of ${AUTHORS.join(", ")}`);
  if (expires !== null && !isDate(expires)) refuse("expires", "a date such as 2030-12-31");
  if (restores !== null && !(Number.isInteger(restores) && restores >= 0 && restores < version)) {
    refuse("restores", "an earlier version, or 0");
  }
  if (change_note !== null && (change_note.length > MAX_NOTE_LENGTH || change_note.includes("\0"))) {
    refuse("change_note", `text of at most ${MAX_NOTE_LENGTH} characters`);
  }
  return {
    version,
    kind,
    content,
    retired: input.retired ?? false,
    expires,
    ...(input.guard && { guard: parseStoredGuard(input.guard) }),
    as_of: toUtc(input.as_of ?? input.created_at) ?? refuse("as_of", "an ISO 8601 time"),
    author,
    change_note,
    restores,
    created_at: toUtc(input.created_at) ?? refuse("created_at", "an ISO 8601 time"),
    evidence: (input.evidence ?? []).map(
      ({ thread_id, sequence, quote, sentence, said_at, origin, source }): Evidence => ({
        thread_id,
        sequence,
        quote,
        ...(typeof sentence === "string" && { sentence }),
        said_at: toUtc(said_at) ?? refuse("evidence", "dated by an ISO 8601 `said_at`"),
        origin,
        source: source ?? null,
      }),
    ),
  };
}

export function checkContent(logicalPath: string, content: string): void {
  const bytes = Buffer.byteLength(content);
  if (bytes > MAX_CONTENT_BYTES) {
    const message = `${logicalPath} would hold ${Math.ceil(bytes / 1024)} kB, and an entry may hold ${MAX_CONTENT_BYTES / 1024} kB.`;
    throw new KnowledgeError("entry_too_large", message, {
      hint: "Split it into several entries, one for each subject.",
    });
  }
  if (content.includes("\0")) throw invalid(logicalPath, "its content holds a NUL character, so it is not UTF-8 text");
}

function invalid(logicalPath: string, fault: string): KnowledgeError {
  return new KnowledgeError("invalid_entry", `${logicalPath} cannot be stored: ${fault}.`, {
    hint: "Correct it and try again. Nothing was changed.",
  });
}

function toUtc(time: string): string | null {
  return new Date(time).toJSON();
}

function isDate(text: string): boolean {
  return toUtc(text) === `${text}T00:00:00.000Z`;
}
