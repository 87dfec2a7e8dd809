import type { Citation } from "./proposal.ts";

export interface DatedCitation extends Citation {
  said_at: string;
}

interface Counted {
  /** Names the signal in every dream. */
  key: string;
  /** One line. A request's is a person's own sentence; no other holds a tool's free text. */
  text: string;
  /** How many it came up in, over all dreams so far, this batch included. */
  conversations: number;
  first_at: string;
  last_at: string;
  /** From a few of those conversations, oldest first. Each may be cited as it stands. */
  evidence: DatedCitation[];
}

/** The same failure in three conversations or more. */
export interface FailureSignal extends Counted {
  type: "failure";
  /** Where the lesson is kept. */
  logical_path: string;
  /** Whether `text` would let an agent avoid the mistake. The dream then stores it; otherwise an engine may word one. */
  actionable: boolean;
  /** The program and its verbs, or the tool's name. */
  action: string;
  /** The start of a call that failed. */
  call: string;
  /** The start of a call that worked instead, if one was seen. */
  worked: string | null;
  /** The three newest failures, oldest first, each with the calls that succeeded soon after it. */
  examples: { call: DatedCitation; error: DatedCitation; next: (DatedCitation & { tool: string })[] }[];
}

/** The same correction or request, in any wording, in two conversations or more. */
export interface RequestSignal extends Counted {
  type: "request";
}

/** How the project is really built or checked: a command that succeeded in three conversations or more. */
export interface CommandSignal extends Counted {
  type: "command";
  purpose: "build" | "test" | "lint" | "typecheck" | "format";
  command: string;
}

/** What code has counted across conversations, which an engine that sees one batch cannot know. */
export type Signal = FailureSignal | RequestSignal | CommandSignal;

/** How often what an entry is about came up, in conversations, before it was learned and since. */
export interface Recurrence {
  logical_path: string;
  type: "failure" | "request";
  learned_at: string;
  before: number;
  since: number;
  /** How many conversations have been reviewed that began before it was learned, and after. */
  conversations_before: number;
  conversations_since: number;
  /** It keeps coming up although it was learned. */
  flagged: boolean;
  /** It has not come up since, in enough conversations that at its earlier rate it would have. */
  stopped: boolean;
}

/** As "failed in 44 conversations before; in 0 of 12 since". */
export function describeRecurrence({ type, before, since, conversations_since, flagged }: Recurrence): string {
  const earlier = `${type === "failure" ? "failed" : "asked for"} in ${before} conversation${before === 1 ? "" : "s"} before`;
  const later = conversations_since === 0 ? "none reviewed since" : `in ${since} of ${conversations_since} since`;
  return `${earlier}; ${later}${flagged ? " (keeps coming up)" : ""}`;
}

/** A line of a person's own CLAUDE.md or AGENTS.md that points to a path which does not exist. */
export interface DeadPath {
  file: string;
  /** Counts from 1. */
  line: number;
  path: string;
}
