import { propertyOf, stringOf } from "@botholomew/base";
import type { Evidence } from "@botholomew/knowledge";
import { redact } from "@botholomew/threads/redact";
import type { Outcome } from "./changes.ts";
import { NO_USAGE, type Usage } from "./engine.ts";
import { NO_MESSAGES, type Tally } from "./ranges.ts";
import type { Rejection } from "./rejection.ts";
import type { DeadPath } from "./signal.ts";

export type DreamStatus = "applied" | "partial" | "dry_run" | "pending" | "nothing_new" | "skipped" | "failed";

export interface Failure {
  code: string;
  message: string;
  hint: string | null;
}

export interface FileReport {
  path: string;
  action: "created" | "updated" | "removed" | "moved";
  /** Where it was moved. */
  to: string | null;
}

/** A line of the project's CLAUDE.md or AGENTS.md that a person's newer words go against. */
export interface Contradiction {
  /** The fact that was drawn from those words. */
  logical_path: string;
  file: string;
  line: string;
  /** What the line should say, or "" if it should go. */
  replacement: string;
  said: Evidence;
}

/** `id` is the audit thread's. In a dry run or a pending plan, the changes are those that would be made. */
export interface Report extends Outcome {
  status: DreamStatus;
  finished_at: string;
  /** The start of the window. */
  since: string | null;
  /** The day from which there are threads, older than the window, that no dream has reviewed. */
  unread_history: string | null;
  /** What is left for the next dream. */
  owed: Tally;
  /** The logical path of the reflection, if the dream added to one. */
  reflection: string | null;
  /** The diary, published files and archived notes. */
  files: FileReport[];
  rejected: Rejection[];
  warnings: string[];
  /** In the project's CLAUDE.md and AGENTS.md. A dream never edits them. */
  dead_paths?: DeadPath[];
  contradictions?: Contradiction[];
  usage: Usage;
  /** Why it was skipped, or stopped at a limit. */
  reason: string | null;
  /** Set when it failed. Batches that it had finished are kept, and reported. */
  error: Failure | null;
}

/** What a run adds to its blank report. */
export type RunResult = Partial<Report>;

export function blankReport(run: Pick<Outcome, "id" | "started_at" | "engine" | "mode">, finished_at: string): Report {
  const { id, started_at, engine, mode } = run;
  return {
    id,
    status: "nothing_new",
    engine,
    mode,
    started_at,
    finished_at,
    since: null,
    unread_history: null,
    reviewed: NO_MESSAGES,
    owed: NO_MESSAGES,
    stored: [],
    reflection: null,
    prompt_edits: [],
    themes: [],
    files: [],
    rejected: [],
    warnings: [],
    usage: NO_USAGE,
    reason: null,
    error: null,
  };
}

export function describeContradiction({ file, line, replacement, said }: Contradiction): string {
  const edit = replacement.trim() === "" ? "delete that line" : `change it to “${replacement}”`;
  const day = said.said_at.slice(0, 10);
  return `${file} says: “${line}”\nOn ${day} you said: “${said.sentence ?? said.quote}”\nSuggested edit, not made: ${edit}`;
}

export function failureOf(error: unknown, signal: AbortSignal): Failure {
  if (signal.aborted)
    return { code: "interrupted", message: "The dream was interrupted.", hint: "The next dream carries on from here." };
  const property = (key: string): string | null => redact(stringOf(propertyOf(error, key))) || null;
  return {
    code: property("code") ?? "unexpected",
    message: property("message") ?? redact(String(error)),
    hint: property("hint"),
  };
}
