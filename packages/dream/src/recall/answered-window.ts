import { NO_PROGRESS, type SavedBrief } from "../core/accepted.ts";
import type { ThreadReader } from "../core/engine.ts";
import { citationsOf } from "../core/evidence.ts";
import type { Proposal } from "../core/proposal.ts";
import { byThread, includes, type MessageSet, rangesOf } from "../core/ranges.ts";
import type { DreamOperation } from "../project/operation.ts";
import { withoutFutureDates } from "./future.ts";
import type { Window } from "./window.ts";

/** The window of a proposal from outside: that of its brief, or with none, the threads as they are. */
export function answeredWindow(run: DreamOperation, proposal: Proposal, brief: SavedBrief | null): Window {
  const cited: MessageSet = citationsOf(proposal).map((citation) => [citation.thread_id, rangesOf([citation])]);
  return {
    since: brief?.since ?? null,
    source: withoutFutureDates(
      brief ? asBriefed(run.project.threads, brief) : run.project.threads,
      run,
      brief?.since ?? null,
    ),
    warn: run.observer.warn,
    threads: [],
    caughtUpAt: null,
    takenBack: new Set(brief?.progress.taken_back),
    progress: brief?.progress ?? NO_PROGRESS,
    answered: { shown: brief?.shown ?? cited, promptsSeen: brief?.prompts },
  };
}

/** The threads without what has been said since the brief was made. */
function asBriefed(threads: ThreadReader, brief: SavedBrief): ThreadReader {
  const shown = byThread(brief.shown);
  return {
    ...threads,
    async read(id) {
      const page = await threads.read(id);
      const messages = page.messages.filter(
        ({ sequence, created_at }) => created_at <= brief.created_at || includes(shown.get(id) ?? [], sequence),
      );
      return { ...page, messages };
    },
  };
}
