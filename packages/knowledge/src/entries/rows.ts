import type { Entry, Evidence } from "../entry.ts";
import type { Version } from "./version.ts";

/** A row of `versions`. Its evidence and its guard are JSON. */
export interface VersionRow extends Omit<Entry, "project_name" | "retired" | "evidence" | "guard"> {
  retired: number;
  guard: string | null;
  evidence: string;
}

export interface EntryRow extends VersionRow {
  project_name: string;
}

/** The part of a version that later versions inherit. */
export type EvidenceRow = Pick<VersionRow, "version" | "restores" | "evidence">;

export function toVersion(row: VersionRow): Version {
  const { version, kind, content, expires, as_of, author, change_note, restores, created_at } = row;
  const retired = row.retired === 1;
  const evidence: Evidence[] = JSON.parse(row.evidence);
  const guard = row.guard === null ? {} : { guard: JSON.parse(row.guard) };
  return {
    version,
    kind,
    content,
    retired,
    expires,
    ...guard,
    as_of,
    author,
    change_note,
    restores,
    created_at,
    evidence,
  };
}

/** `history` holds the entry's versions from 1, at least up to the one before `row`. */
export function toEntry(row: EntryRow, history: EvidenceRow[]): Entry {
  const { project, project_name, logical_path } = row;
  return { project, project_name, logical_path, ...toVersion(row), evidence: collectEvidence(row, history) };
}

function collectEvidence(row: EvidenceRow, history: EvidenceRow[]): Entry["evidence"] {
  const chain: EvidenceRow[] = [];
  for (let step: EvidenceRow | undefined = row; step; ) {
    chain.push(step);
    const previous: number = step.restores ?? step.version - 1;
    step = history[previous - 1];
  }
  const collected = new Map<string, Entry["evidence"][number]>();
  for (const { version, evidence } of chain.reverse()) {
    const added: Evidence[] = JSON.parse(evidence);
    for (const item of added) {
      const key = JSON.stringify([item.thread_id, item.sequence, item.quote]);
      if (!collected.has(key)) collected.set(key, { ...item, version });
    }
  }
  return [...collected.values()].sort((a, b): number => Date.parse(a.said_at) - Date.parse(b.said_at));
}
