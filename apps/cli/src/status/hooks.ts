import { listDreams, type Project } from "@botholomew/dream";
import { hostOf } from "@botholomew/hosts";
import type { HookRun } from "../hooks/activity.ts";
import { type Given, KEPT_DAYS, listGiven, sessionOf } from "../hooks/given.ts";
import { describeTime } from "../report/wording.ts";
import { count } from "../terminal/output.ts";

/** What memory did in the last `days`. A memory or a passage counts each time that it was given. */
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
  const itemsOf = ({ memories, passages = [] }: Given): object[] => [...memories, ...passages];
  const given = listGiven(project.id).filter((each) => itemsOf(each).length > 0);
  const total = (occasion: string): number =>
    given.filter((each) => each.occasion === occasion).flatMap(itemsOf).length;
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
    ["Agents", `remembered ${count(remembered, "thing")} on the spot in ${days} days`],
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
