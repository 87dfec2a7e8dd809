import type { AcceptedChanges } from "./accepted.ts";
import type { Outcome } from "./changes.ts";
import { NO_USAGE } from "./engine.ts";
import type { FileChange } from "./file-change.ts";
import type { Rename } from "./plan.ts";
import type { WrittenLine } from "./prompt-lines.ts";
import { NO_MESSAGES } from "./ranges.ts";
import type { DreamStatus, Report } from "./report.ts";
import { latest } from "./text.ts";
import type { Waiting } from "./waiting.ts";

/**
 * The record of one attempt to change memory. Status, the diary and undo all read it. What a review keeps of a held
 * dream is a run of its own, with the id `DREAM/REVIEW`, so that it can be shown and undone with either.
 */
export interface Run extends Outcome {
  /** A `write` is one that a person asked for, and an `edit` one that they made. The last three cannot be undone. */
  kind: "dream" | "review" | "write" | "edit" | "undo" | "share" | "import";
  summary: Omit<RunSummary, keyof RunHead>;
  /** Null if there is nothing to undo. The lists of changes are then empty, so a dry run stores no fact. */
  applied_at: string | null;
  /** Set once all of it has been undone. */
  undone_at: string | null;
  /** Set while it is undone in part: the entries that were put back. */
  undone_paths?: string[];
  effects: Effects;
  /** What a review decided, which waits again if the review is undone. */
  decided?: Waiting[];
  /** Set on an undo until its caller has been told: what it takes back, and which run was the newest then. */
  unreported?: { id: string; newest: string };
}

export type RunHead = Pick<Run, "id" | "kind" | "engine" | "mode" | "started_at" | "reviewed">;

/** What is still to be put back, should the run be undone. */
export interface Effects {
  entries: { logical_path: string; before: number; after: number }[];
  /** The prompts that its engine edited, and the files that it rendered. */
  files: Pick<FileChange, "role" | "target">[];
  renames: Rename[];
  /** The dreams whose diary entries it moved to the archive. */
  archived?: string[];
  /** The prompt lines that it wrote. */
  lines: WrittenLine[];
}

/** One run in figures. It holds no fact. */
export interface RunSummary extends RunHead, Pick<Report, "finished_at" | "usage" | "reason" | "error"> {
  /** A held dream becomes `applied` or `rejected` once it is decided. */
  status: DreamStatus | "rejected";
  /** Set once all of it has been undone. */
  undone?: true;
  /** Where its window began, if that is known. */
  since?: string | null;
  stored: number;
  prompt_edits: number;
  rejected: number;
  warnings: number;
}

/** The `reason` of a dream that has paid for a request, until it ends. */
export const UNFINISHED_RUN = "It has not ended: it is still running, or was killed.";

/** A run that changed something. */
export interface AppliedDream extends Outcome, Pick<Run, "kind" | "undone_at" | "undone_paths"> {
  applied_at: string;
}

/** The head of a run that a person began, and in which no engine worked. */
export function runByPerson(kind: Run["kind"], id: string, started_at: string): RunHead {
  return { id, kind, started_at, engine: "person", mode: "consolidate", reviewed: NO_MESSAGES };
}

/** A run that has changed nothing so far. */
export function blankRun(head: RunHead, summary: Partial<Run["summary"]> = {}): Run {
  const { id, kind, engine, mode, started_at, reviewed } = head;
  return {
    ...{ id, kind, engine, mode, started_at, reviewed },
    ...{ stored: [], prompt_edits: [], themes: [], applied_at: null, undone_at: null },
    effects: { entries: [], files: [], renames: [], lines: [] },
    summary: {
      ...{ status: "applied", finished_at: started_at, usage: NO_USAGE, reason: null, error: null },
      ...{ stored: 0, prompt_edits: 0, rejected: 0, warnings: 0 },
      ...summary,
    },
  };
}

export function summaryOf({ id, kind, engine, mode, started_at, reviewed, summary, undone_at }: Run): RunSummary {
  return { id, kind, engine, mode, started_at, reviewed, ...summary, ...(undone_at ? { undone: true as const } : {}) };
}

/** A write to the user's memory is recorded there, and can be undone from any project. The project's record follows it. */
export function withUsersWrites(own: Run[], users: Run[]): Run[] {
  const byId = new Map(users.map((run) => [run.id, run]));
  return own.map((run) => {
    const part = run.kind === "write" && run.stored.length === 0 ? byId.get(run.id) : undefined;
    return part ? { ...run, undone_at: part.undone_at, summary: { ...run.summary, stored: part.stored.length } } : run;
  });
}

/** The runs that hold the changes of one dream or review. */
export function partsOf(runs: Run[], id: string): Run[] {
  return runs.filter((run) => run.applied_at !== null && run.id.split("/").includes(id));
}

/** A dream or a review with the changes of all of its parts, or undefined if it changed nothing. */
export function wholeRun(run: Run, runs: Run[]): AppliedDream | undefined {
  const parts = partsOf(runs, run.id);
  if (parts.length === 0) return undefined;
  const { id, kind, engine, mode, started_at, reviewed, suggested } = run;
  const isUndone = parts.every((part) => part.undone_at);
  const undone = isUndone ? [] : parts.filter((part) => part.undone_at || part.undone_paths);
  const pathsOf = (part: Run): string[] => part.undone_paths ?? part.stored.map((change) => change.logical_path);
  return {
    ...{ id, kind, engine, mode, started_at, reviewed, suggested },
    stored: parts.flatMap((part) => part.stored),
    prompt_edits: parts.flatMap((part) => part.prompt_edits),
    themes: parts[0]?.themes ?? [],
    applied_at: latest(parts.map((part) => part.applied_at ?? "")),
    undone_at: isUndone ? latest(parts.map((part) => part.undone_at ?? "")) : null,
    ...(undone.length > 0 && { undone_paths: undone.flatMap(pathsOf) }),
  };
}

export function headOf({ id, direct, engine, mode, started_at, reviewed }: AcceptedChanges): RunHead {
  return { id, kind: direct ? "write" : "dream", engine, mode, started_at, reviewed };
}
