import type { NewMessage } from "@botholomew/threads";
import type { ImportOptions, SourceName } from "@botholomew/threads/import";
import type { Engine } from "./engine.ts";
import type { Mode } from "./snapshot.ts";

const DEFAULT_LOOKBACK_HOURS = 24;
export const DEFAULT_PATTERN_DAYS = 7;

export type Phase = "recall" | "distill" | "self-edit" | "report";

export type DreamEvent = { type: "phase"; phase: Phase } | { type: "progress"; message: string };

/** A file that dreams keep current. A relative path is inside the project, and may not lead out of it. */
export interface PublishTarget {
  path: string;
  /** By default `hermes` for a path that ends in `memories/MEMORY.md`, and otherwise `markdown`. */
  format?: "markdown" | "hermes";
  /** The size of the marked block, 4,000 by default; for Hermes, of the whole file, 2,200 by default. */
  maxCharacters?: number;
}

/** The files that are kept in step with the store. */
export interface FileOptions {
  publish?: (string | PublishTarget)[];
  /** `DREAMS.md` by default. Null keeps no diary. */
  diaryPath?: string | null;
}

/** Taken by everything that changes memory. `publish` and `diaryPath` default to those given to `openProject`. */
export interface ChangeOptions extends FileOptions {
  signal?: AbortSignal;
  onEvent?: (event: DreamEvent) => void;
}

export interface WindowOptions {
  /** Review exactly the messages from this time on, whether or not they were read before. */
  since?: Date;
  lookbackHours?: number;
  patternDays?: number;
  mode?: Mode;
  /** Other agents' histories to bring up to date first. Daily notes in `memory/` always are. */
  sources?: { names: SourceName[] } & Pick<ImportOptions, "all" | "clones" | "others" | "env" | "homeDir">;
}

export interface RunOptions extends ChangeOptions {
  dryRun?: boolean;
  /** Save the plan for `approveDream` or `rejectDream`, and apply nothing. */
  review?: boolean;
  /** For the local engine: what it reads stays unread for a dream with a model. */
  leaveUnread?: boolean;
}

/** A message from the caller's own log. Messages count from 1 within their `thread_id`, and `user` means a person. */
export type OwnMessage = NewMessage & { thread_id?: string };

export interface DreamOptions extends RunOptions, WindowOptions {
  /** The `local` engine by default. */
  engine?: Engine;
  /** Review these, and not the project's threads. */
  messages?: OwnMessage[];
  /** For runs on a timer: skip unless `enabled`, and while a person has spoken within `quietMinutes`. */
  scheduled?: { enabled: boolean; quietMinutes: number };
}

export function lookbackStart(now: Date, options: WindowOptions): string {
  return new Date(
    Math.max(0, now.getTime() - (options.lookbackHours ?? DEFAULT_LOOKBACK_HOURS) * 3_600_000),
  ).toISOString();
}
