import { setTimeout as sleep } from "node:timers/promises";
import { redact } from "@botholomew/threads/redact";
import { NO_USAGE, type Usage } from "../core/engine.ts";
import {
  type ChangeOptions,
  DEFAULT_PATTERN_DAYS,
  type Phase,
  type PublishTarget,
  type WindowOptions,
} from "../core/options.ts";
import type { Mode } from "../core/snapshot.ts";
import { type Target, withCopies } from "./copies.ts";
import type { Project, ProjectReader } from "./open.ts";

/** What every step of one operation works with. */
export interface Operation {
  readonly project: ProjectReader;
  readonly observer: Observer;
  readonly published: readonly Target[];
  /** The diary and its archive, or nothing. */
  readonly diaries: string[];
  /** Set by whoever will render them again: the files that someone else changed while they were being written. */
  outdated?: Set<string>;
  /** Files that are no longer kept, and that it may write all the same. */
  readonly formerFiles?: string[];
}

/** An operation in which an engine works. */
export interface DreamOperation extends Operation {
  readonly id: string;
  readonly startedAt: string;
  readonly mode: Mode;
  readonly patternDays: number;
  usage: Usage;
  /** Puts `usage` on record, so that it counts even if the dream is killed. */
  onSpend?(): void;
}

export function beginOperation(project: ProjectReader, options: ChangeOptions): Operation {
  const { publish = project.files.publish ?? [], diaryPath = project.files.diaryPath } = options;
  const diary = diaryPath === undefined ? "DREAMS.md" : diaryPath;
  return {
    project,
    observer: createObserver(options),
    published: withCopies(project, publish.map(parseTarget)),
    diaries: diary === null ? [] : [diary, diary.replace(/\.\w+$/, ".archive$&")],
  };
}

/** The part of an operation that is done in the user's memory, with the files that it keeps. */
export function operationIn(user: ProjectReader, { observer }: Operation): Operation {
  return { ...beginOperation(user, {}), observer };
}

export function beginDream(operation: Operation, id: string, start: Date, options: WindowOptions): DreamOperation {
  const { mode = "consolidate", patternDays = DEFAULT_PATTERN_DAYS } = options;
  return { ...operation, id, startedAt: start.toISOString(), mode, patternDays, usage: NO_USAGE };
}

export function keptFiles({ published, diaries }: Operation): string[] {
  return [...published.map((file) => file.path), ...diaries];
}

export function parseTarget(given: string | PublishTarget): Target {
  const target = typeof given === "string" ? { path: given } : given;
  const byName = /(?:^|[\\/])memories[\\/]MEMORY\.md$/.test(target.path) ? "hermes" : "markdown";
  return { ...target, format: target.format ?? byName };
}

const POLL_MS = 50;

/**
 * Returns the function that releases the lock. A dream holds the project's own lock for as long as it runs. The `write`
 * lock is held only to plan and apply, and is all that `remember` needs. Whoever takes both takes that one last.
 */
export async function waitForLock(
  { knowledge }: Project,
  observer: Observer,
  name?: "write",
): Promise<() => Promise<void>> {
  for (let tries = 0; ; tries++) {
    const release = await knowledge.tryLock(name);
    if (release) return release;
    if (tries === 0 && !name) observer.progress("Waiting for the dream that is running");
    await sleep(POLL_MS, undefined, { signal: observer.signal });
  }
}

/** How work under way tells its caller what is happening, and hears that it should stop. */
export interface Observer {
  readonly signal: AbortSignal;
  readonly warnings: ReadonlySet<string>;
  phase(phase: Phase): void;
  progress(message: string): void;
  warn(message: string): void;
}

function createObserver({ signal, onEvent }: Pick<ChangeOptions, "signal" | "onEvent">): Observer {
  const warnings = new Set<string>();
  return {
    signal: signal ?? new AbortController().signal,
    warnings,
    phase: (phase) => onEvent?.({ type: "phase", phase }),
    progress: (message) => onEvent?.({ type: "progress", message: redact(message) }),
    warn: (message) => void warnings.add(redact(message)),
  };
}
