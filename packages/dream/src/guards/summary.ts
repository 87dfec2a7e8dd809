import type { ProjectReader } from "../project/open.ts";
import { activityOf, blocks, type GuardActivity, readHolds } from "./holds.ts";
import { type GuardedRule, guardInForce, listGuards } from "./list.ts";
import { type HeldCall, replayGuards } from "./replay.ts";

export interface GuardSummary extends GuardedRule {
  /** How it acts now. */
  acts: "block" | "check" | "off";
  /** Why it waits for review, if it does. */
  waits: string | null;
  /** What the hooks have done with it in this project. */
  activity: GuardActivity;
  /** What it would have done in past threads, if that was asked for. */
  record?: GuardRecord;
}

export interface GuardRecord {
  /** How many calls were made in all. */
  calls: number;
  held: HeldCall[];
  /** How many of those came after the rule was stated, and how many the person had just asked for. */
  after_stated: number;
  asked_for: number;
}

export async function summarizeGuards(project: ProjectReader): Promise<GuardSummary[]> {
  const holds = readHolds(project.filesDir);
  return (await listGuards(project)).map((rule) => {
    const activity = activityOf(rule, holds);
    const acts = activity.paused || rule.guard.until_reviewed === "off" ? "off" : blocks(rule) ? "block" : "check";
    return { ...rule, acts, waits: whyWaiting(rule, activity), activity };
  });
}

/** Adds each guard's record, reading the threads once for all. */
export async function withRecords(project: ProjectReader, guards: GuardSummary[]): Promise<Required<GuardSummary>[]> {
  const replay = await replayGuards(project, guards.map(guardInForce));
  return guards.map((summary, index) => {
    const held = replay.held[index] ?? [];
    const after_stated = held.filter(({ created_at }) => created_at > summary.stated_at).length;
    const asked_for = held.filter((call) => call.asked_for).length;
    return { ...summary, record: { calls: replay.calls, held, after_stated, asked_for } };
  });
}

function whyWaiting(rule: GuardedRule, { paused }: GuardActivity): string | null {
  if (paused && blocks(rule)) return "It is paused, since you overruled it twice running.";
  if (paused) return "It is paused, since the agent repeated the call unchanged five times running.";
  if (rule.guard.until_reviewed === "check") return "It acts as a check until you say that it may block.";
  return rule.guard.until_reviewed ? "It is off until you say that it fits this rule." : null;
}
