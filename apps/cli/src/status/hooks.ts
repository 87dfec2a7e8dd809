import { listDreams, type Project } from "@botholomew/dream";
import { hostOf } from "@botholomew/hosts";
import type { HookRun } from "../hooks/activity.ts";
import { KEPT_DAYS, listGiven, sessionOf } from "../hooks/given.ts";
import { describeTime } from "../report/wording.ts";
import { count } from "../terminal/output.ts";

/** What memory did in the last `days`. All but the last count memories, once for each time that they were given. */
export interface Helped {
  days: number;
  conversations: number;
  at_start: number;
  with_prompts: number;
  after_failures: number;
  /** The writes of agents in a conversation that still stand. */
  remembered: number;
}

export async function countHelp(project: Project): Promise<Helped> {
  const given = listGiven(project.id).filter(({ memories }) => memories.length > 0);
  const total = (occasion: string): number =>
    given.flatMap((each) => (each.occasion === occasion ? each.memories : [])).length;
  const since = new Date(project.now().getTime() - KEPT_DAYS * 86_400_000).toISOString();
  const writes = (await listDreams(project, { all: true })).filter(
    ({ kind, engine, undone_at, applied_at, stored, suggested }) =>
      kind === "write" &&
      engine !== "person" &&
      !undone_at &&
      applied_at >= since &&
      stored[0]?.action !== "retired" &&
      !suggested?.added &&
      !suggested?.repeated,
  );
  return {
    days: KEPT_DAYS,
    conversations: new Set(given.map(sessionOf)).size,
    at_start: total("start"),
    with_prompts: total("prompt"),
    after_failures: total("failure"),
    remembered: writes.length,
  };
}

export function helpRows({
  days,
  conversations,
  at_start,
  with_prompts,
  after_failures,
  remembered,
}: Helped): [label: string, value: string][] {
  const given = `${at_start} at the start, ${with_prompts} with prompts and ${after_failures} after failures, to ${count(conversations, "conversation")} in ${days} days`;
  const rows: [string, string][] = [
    ["Given", given],
    ["Asked", `agents remembered ${count(remembered, "thing")} on the spot in ${days} days`],
  ];
  return rows.filter((_, index) => [conversations, remembered][index]);
}

export function hookRows(runs: HookRun[]): [label: string, value: string][] {
  if (runs.length === 0) return [["Hooks", "none has run yet; if no agent is connected, `botholomew setup` does that"]];
  return runs.map(({ agent, at, event, error }) => [
    "Hooks",
    `${hostOf(agent).title}, last at ${describeTime(at)} (${event})${error ? `, which failed: ${error}` : ""}`,
  ]);
}
