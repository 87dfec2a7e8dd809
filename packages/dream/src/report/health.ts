import { sum } from "@botholomew/base";
import { countTokens } from "../core/engine.ts";
import { type RunSummary, UNFINISHED_RUN } from "../core/run.ts";

/** One missed slot is a laptop that was shut, or a person working late. Two are worth a word. */
const MISSED_SLOTS = 2;
const BARREN_RUNS = 5;
const SPEND_DAYS = 30;

export interface Problem {
  code: "disconnected" | "failing" | "overdue" | "storing_nothing" | "warnings";
  message: string;
}

export interface Expectation {
  /** The next `count` times after `from` at which a dream is due. A `Cron` from croner will do. */
  schedule: { nextRuns(count: number, from: Date): Date[] };
  /** When dreams were first due, for a project that has finished none. */
  from: Date;
}

/** `runs` are newest first. `expected` is given if scheduled dreams are on. */
export function findProblems(runs: RunSummary[], expected: Expectation | undefined, now: Date): Problem[] {
  const real = runs.filter(
    (run) => run.status !== "skipped" && run.status !== "dry_run" && run.reason !== UNFINISHED_RUN,
  );
  return [failing(real), expected ? overdue(real, expected, now) : null, storingNothing(real), warned(real[0])].filter(
    (problem) => problem !== null,
  );
}

function failing(runs: RunSummary[]): Problem | null {
  const firstGood = runs.findIndex((run) => run.status !== "failed");
  const streak = firstGood === -1 ? runs.length : firstGood;
  if (streak === 0) return null;
  return {
    code: "failing",
    message: `The last ${streak === 1 ? "dream" : `${streak} dreams`} failed: ${runs[0]?.error?.message}`,
  };
}

function overdue(runs: RunSummary[], { schedule, from }: Expectation, now: Date): Problem | null {
  const last = runs.find((run) => run.status !== "failed");
  const slots = schedule.nextRuns(MISSED_SLOTS, last ? new Date(last.started_at) : from);
  const [first, deadline] = [slots[0], slots[MISSED_SLOTS - 1]];
  if (!first || !deadline || deadline > now) return null;
  return {
    code: "overdue",
    message: `Dreams are overdue: none has finished since one was due at ${first.toISOString().slice(0, 16).replace("T", " ")} UTC.`,
  };
}

function storingNothing(runs: RunSummary[]): Problem | null {
  const recent = runs.filter((run) => run.status !== "failed").slice(0, 2 * BARREN_RUNS);
  const reviewing = runs.filter((run) => run.reviewed.messages > 0).slice(0, BARREN_RUNS);
  if (reviewing.length === BARREN_RUNS && reviewing.every((run) => run.stored === 0)) {
    return {
      code: "storing_nothing",
      message: `The last ${BARREN_RUNS} dreams with messages to review stored nothing. \`botholomew dream explain TEXT\` says why.`,
    };
  }
  if (recent.length === 2 * BARREN_RUNS && recent.every((run) => run.status === "nothing_new")) {
    return {
      code: "storing_nothing",
      message: `The last ${recent.length} dreams found no new message. Check that conversations still arrive (dream_sources).`,
    };
  }
  return null;
}

function warned(last: RunSummary | undefined): Problem | null {
  return last?.warnings
    ? { code: "warnings", message: `The last dream gave a warning: \`botholomew thread view ${last.id}\`` }
    : null;
}

/** Over the last `days`. `unpriced_runs` used a model with no known price, and are not in the cost. */
export interface Spend {
  days: number;
  tokens: number;
  cost_usd: number;
  unpriced_runs: number;
}

export function spendOf(runs: RunSummary[], now: Date): Spend {
  const from = new Date(now.getTime() - SPEND_DAYS * 86_400_000).toISOString();
  const usages = runs.filter((run) => run.started_at >= from).map((run) => run.usage);
  return {
    days: SPEND_DAYS,
    tokens: sum(usages.map(countTokens)),
    cost_usd: sum(usages.map((usage) => usage.cost_usd ?? 0)),
    unpriced_runs: usages.filter((usage) => usage.cost_usd === null).length,
  };
}
