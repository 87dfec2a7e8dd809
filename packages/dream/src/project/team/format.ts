import { readFileSync, statSync } from "node:fs";
import { type Entry, parseGuard, parseLogicalPath } from "@botholomew/knowledge";
import { redact } from "@botholomew/threads/redact";
import { parseDocument, stringify } from "yaml";
import { FACT_KINDS } from "../../core/proposal.ts";
import { hasHiddenCharacters } from "../../core/text.ts";
import { FRONTMATTER, MAX_BYTES } from "./files.ts";

/** What a team's file holds. */
export type TeamFact = Pick<Entry, "logical_path" | "kind" | "content" | "as_of" | "expires" | "guard">;

const CONFLICT = /^(?:<{7}|>{7})(?: |$)/m;

export function renderTeamFile({ kind, as_of, expires, guard, content }: TeamFact): string {
  const head = stringify({ kind, date: as_of.slice(0, 10), expires: expires ?? undefined, guard }, { lineWidth: 0 });
  return `---\n${head}---\n\n${content.trim()}\n`;
}

export function readTeamFile(name: string, file: string): TeamFact {
  if (statSync(file).size > MAX_BYTES) throw new Error(`it is larger than ${MAX_BYTES} bytes`);
  return parseTeamFile(name, readFileSync(file));
}

/** The error's message says what is wrong with the file. */
export function parseTeamFile(name: string, bytes: Uint8Array): TeamFact {
  const text = new TextDecoder().decode(bytes).replace(/\r+\n?/g, "\n");
  const [whole = "", head = ""] = FRONTMATTER.exec(text) ?? [];
  const content = text.slice(whole.length).trim();
  if (!/\.md$/i.test(name) || /^reflections\/|(?:^|\/)\./i.test(name))
    throw new Error("its name must end in .md, and be neither hidden nor a reflection's");
  if (bytes.length > MAX_BYTES) throw new Error(`it is larger than ${MAX_BYTES} bytes`);
  if (/[\0\ufffd]/.test(text)) throw new Error("it is not UTF-8 text");
  if (CONFLICT.test(text)) throw new Error("it holds a merge conflict");
  if (hasHiddenCharacters(text)) throw new Error("it holds invisible or control characters");
  if (whole === "") throw new Error("it must begin with frontmatter, between two lines of ---");
  if (content === "") throw new Error("it states nothing below its frontmatter");

  const document = parseDocument(head);
  const [error] = document.errors;
  if (error) throw new Error(`its frontmatter is not valid YAML, at line ${(error.linePos?.[0].line ?? 0) + 1}`);
  const { format = 1, kind: given, date, expires, guard, ...rest } = document.toJS() ?? {};
  const kind = FACT_KINDS.find((each) => each === given);
  if (format !== 1) throw new Error("it is in a later format, for which Botholomew must be upgraded");
  if (!kind) throw new Error(`its \`kind\` must be one of ${FACT_KINDS.join(", ")}`);
  // Other keys are the team's own business, unless they would leave a rule unguarded without a word.
  if (guard === null || "action" in rest || Object.values(rest).some((value) => Object(value).action))
    throw new Error("its guard must stand, indented, under the key `guard`");
  return {
    logical_path: parseLogicalPath(name),
    kind,
    content: redact(content),
    as_of: `${parseDay("date", date)}T00:00:00.000Z`,
    expires: expires == null ? null : parseDay("expires", expires),
    ...(guard !== undefined && { guard: parseGuard(guard) }),
  };
}

/** A time may follow the day, and is ignored. */
function parseDay(key: string, value: unknown): string {
  const day = /^\d{4}-\d\d-\d\d(?=$|[T ]\d)/.exec(String(value))?.[0] ?? "";
  if (!new Date(day).toJSON()?.startsWith(day)) throw new Error(`its \`${key}\` must be a day, as YYYY-MM-DD`);
  return day;
}
