import type { AcceptedChanges, Progress } from "../core/accepted.ts";
import type { Counts } from "../core/counts.ts";
import type { Engine } from "../core/engine.ts";
import { type MessageSet, NO_MESSAGES } from "../core/ranges.ts";
import type { Rejection } from "../core/rejection.ts";
import type { Contradiction } from "../core/report.ts";
import type { DreamOperation } from "../project/operation.ts";
import type { Window } from "../recall/window.ts";

export interface Distilled {
  accepted: AcceptedChanges;
  rejected: Rejection[];
  contradictions: Contradiction[];
  /** Null if no conversation was counted. */
  counts: Counts | null;
  /** Set if the engine did not get to the end. The batches that it finished are accepted all the same. */
  stopped: { error: unknown } | null;
}

export function nothingDistilled({ id, startedAt, mode }: DreamOperation, window: Window, engine: Engine): Distilled {
  const accepted: AcceptedChanges = {
    ...{ id, started_at: startedAt, engine: engine.name, mode, themes: [], candidates: null, items: [], versions: [] },
    ...{ reviewed: NO_MESSAGES, progress: progressIn(window, [], []) },
  };
  return { accepted, rejected: [], contradictions: [], counts: null, stopped: null };
}

export function progressIn(window: Window, read: MessageSet, backlog: MessageSet): Progress {
  const { caughtUpAt: caught_up_at, checkpoints, takenBack } = window;
  return { ...(window.progress ?? { read, backlog, caught_up_at, checkpoints }), taken_back: [...takenBack] };
}
