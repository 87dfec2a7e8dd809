import { hash } from "node:crypto";
import { objectOf } from "@botholomew/base";
import type { Database } from "../database/database.ts";
import { withoutSentences } from "../entries/sentences.ts";
import type { Version } from "../entries/version.ts";
import type { Evidence } from "../entry.ts";
import { readState } from "../state.ts";
import type { EntryRecord, StateRecord } from "./format.ts";

/** The one record of dreams' state that is not opaque here. Every release has written these fields alike. */
const REFUSALS = "refusals/";

/** A fact that a person has forgotten: fingerprints of its paths and wordings, and the messages that it came from. */
export interface Forgotten {
  marks: string[];
  sources: Pick<Evidence, "thread_id" | "sequence">[];
  as_of: string;
}

export async function readForgotten(database: Database, project: string): Promise<Forgotten[]> {
  const { value } = objectOf((await readState(database, project, REFUSALS)).get(REFUSALS));
  return Array.isArray(value) ? value.filter((refusal: unknown) => objectOf(refusal).why === "forgotten") : [];
}

/** Whether a record is a forgotten fact that has not been said again since, or a reflection or state that tells of one. */
export function holdsForgotten(record: EntryRecord | StateRecord, forgotten: Forgotten[]): boolean {
  if (forgotten.length === 0) return false;
  const marking = (texts: string[]): Forgotten[] => {
    const found = new Set(texts.map(markOf));
    return forgotten.filter(({ marks }) => marks.some((mark) => found.has(mark)));
  };
  if (record.type === "state") return marking(stringsIn(record.value)).length > 0;
  const { logical_path, versions } = record;
  const isIt = (fact: Forgotten): boolean =>
    marking(versions.map(({ content }) => content)).includes(fact) &&
    versions.every(({ retired, as_of }) => retired || as_of <= fact.as_of);
  // A reflection names each fact's path in a code span.
  const tellsOfIt = ({ kind, created_at, content }: Version): boolean =>
    kind === "reflection" && marking(content.split("`")).some(({ as_of }) => created_at <= as_of);
  return marking([logical_path]).some(isIt) || versions.some(tellsOfIt);
}

/** A forgotten fact may stand in the sentence around another entry's quote. */
export function withoutForgotten(entry: EntryRecord, forgotten: Forgotten[]): EntryRecord {
  const sources = forgotten.flatMap((each) => each.sources);
  const versions = entry.versions.map((each) => ({ ...each, evidence: withoutSentences(each.evidence, sources) }));
  return { ...entry, versions };
}

/** As a refusal's marks are made: blind to white space, a leading capital and a closing full stop. */
export function markOf(text: string): string {
  const line = text
    .normalize("NFC")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[.!。]+$/, "");
  return hash("sha256", line.charAt(0).toLowerCase() + line.slice(1)).slice(0, 32);
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}
