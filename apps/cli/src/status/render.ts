import type { ProjectStatus, RunSummary } from "@botholomew/dream";
import type { HostName } from "@botholomew/hosts";
import type { HookRun } from "../hooks/activity.ts";
import { describeCost, describeTally, describeTime } from "../report/wording.ts";
import { count, safeLine, style } from "../terminal/output.ts";
import { describeGuards, renderGuardActivity } from "./guards.ts";
import { type Helped, helpRows, hookRows } from "./hooks.ts";
import { describeDeadPath, renderRecurrences } from "./recurrences.ts";

export interface Status extends Omit<ProjectStatus, "warnings"> {
  project: { id: string; name: string; dir: string; files_dir: string };
  /** All that `dream review` would ask about. */
  waiting: number;
  enabled: boolean;
  engine: string;
  model: string | null;
  schedule: string;
  next_run: string | null;
  /** Those that setup has connected. */
  agents: HostName[];
  hooks_enabled: boolean;
  hooks: HookRun[];
  helped: Helped;
  learns_after_conversations: boolean;
  /** Null unless the end of a conversation starts a dream with a model. */
  hook_dream_hours: number | null;
}

const HOOKS_OFF = "off here, so nothing is given or held; `botholomew setup` turns them on";

export function renderStatus(status: Status): string {
  const { project, engine, model, unread, pending, entries, spend, runs, other_runs: others, problems } = status;
  const unpriced = spend.unpriced_runs > 0 ? `, and ${count(spend.unpriced_runs, "run")} at an unknown price` : "";
  const rows = [
    ["Project", project.name],
    ["Files", project.files_dir],
    ["Schedule", describeSchedule(status)],
    ["Engine", model ? `${engine}, ${model}` : engine],
    ["Unread", describeTally(unread)],
    ...(engine === "local" && status.left_for_model.messages > 0
      ? [["", `a model has yet to read ${describeTally(status.left_for_model)}`]]
      : []),
    ["Stored", count(entries, "entry", "entries")],
    ["Spent", `${describeCost(spend.cost_usd)} and ${count(spend.tokens, "token")} in ${spend.days} days${unpriced}`],
    ...(status.guards.length > 0 ? [["Guards", describeGuards(status.guards)]] : []),
    ...(status.hooks_enabled ? hookRows(status.hooks) : [["Hooks", HOOKS_OFF]]),
    ...helpRows(status.helped),
    ...(status.waiting > 0 ? [["Review", `${status.waiting} waiting for you: \`botholomew dream review\``]] : []),
    ...pending.map(({ id }) => ["", `a dream is held: \`botholomew dream show ${id}\``]),
  ];
  return [
    rows.map(([label = "", value = ""]) => `${style("dim", label.padEnd(9))} ${safeLine(value)}`).join("\n"),
    runs.length > 0 ? `${style("bold", "Last runs")}\n${runs.map(renderRun).join("\n")}` : "No dream has run yet.",
    ...(others.length > 0 ? [`${style("bold", "Other changes")}\n${others.map(renderOther).join("\n")}`] : []),
    ...renderGuardActivity(status.guards),
    ...renderRecurrences(status.recurrences),
    ...(status.dead_paths.length > 0 ? [style("yellow", status.dead_paths.map(describeDeadPath).join("\n"))] : []),
    ...problems.map(({ message }) => style("red", `! ${safeLine(message)}`)),
  ].join("\n\n");
}

function describeSchedule(status: Status): string {
  const { enabled, schedule, next_run, engine, hook_dream_hours: hours } = status;
  const paced = hours !== null && engine !== "local" ? `, and ${engine} at most every ${count(hours, "hour")}` : "";
  const times = [
    enabled && `on (${schedule})${next_run ? `, next at ${describeTime(next_run)}` : ""}`,
    status.learns_after_conversations && `the local engine when a conversation ends${paced}`,
  ];
  return times.filter(Boolean).join("; and ") || "off; `botholomew dream schedule --install` turns it on";
}

function renderRun({
  id,
  status,
  undone,
  started_at,
  reviewed,
  stored,
  prompt_edits,
  reason,
  error,
}: RunSummary): string {
  const done =
    reviewed.messages + stored > 0
      ? `${count(reviewed.messages, "message")}, ${stored} ${["pending", "dry_run"].includes(status) ? "proposed" : "stored"}, ${count(prompt_edits, "prompt edit")}`
      : "";
  const detail = safeLine(error?.message ?? reason ?? done, 90);
  return `  ${describeTime(started_at)}  ${style("dim", id.slice(0, 13))}  ${(undone ? "undone" : status.replace("_", " ")).padEnd(11)}  ${detail}`.trimEnd();
}

function renderOther({ id, kind, engine, status, undone, started_at, stored, prompt_edits }: RunSummary): string {
  const state = undone ? ", undone" : status === "applied" ? "" : `, ${status}`;
  const detail = `${count(stored + prompt_edits, "change")}${engine === "person" ? "" : `, by ${engine === "agent" ? "an agent" : safeLine(engine)}`}${state}`;
  return `  ${describeTime(started_at)}  ${style("dim", id.slice(0, 13))}  ${kind.padEnd(11)}  ${detail}`;
}
