import { hostOf } from "@botholomew/hosts";
import type { HookRun } from "../hooks/activity.ts";
import { describeTime } from "../report/wording.ts";

export function hookRows(runs: HookRun[]): [label: string, value: string][] {
  if (runs.length === 0) return [["Hooks", "none has run yet; if no agent is connected, `botholomew setup` does that"]];
  return runs.map(({ agent, at, event, error }) => [
    "Hooks",
    `${hostOf(agent).title}, last at ${describeTime(at)} (${event})${error ? `, which failed: ${error}` : ""}`,
  ]);
}
