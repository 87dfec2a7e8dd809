import type { GuardSummary, Recurrence, RunSummary } from "@botholomew/dream";
import { describeActivity } from "@botholomew/dream/internal";
import { hostOf } from "@botholomew/hosts";
import { describeCost, describeDeadPath, describeTally, describeTime, renderRecurrence } from "../report/wording.ts";
import { capped, count, indent, joinParts, renderList, safeLine, style } from "../terminal/output.ts";
import type { Listed, Status } from "./read.ts";

const SHOWN_RECURRENCES = 10;

export function renderStatus(status: Status): string {
  const { runs, other_runs, guards, recurrences } = status;
  const active = guards.filter(({ activity, waits }) => activity.held > 0 || waits);
  return joinParts("\n\n", [
    renderFigures(status),
    renderList(style("bold", "Last runs"), runs.map(renderRun)) || "No dream has run yet.",
    renderList(style("bold", "Other changes"), other_runs.map(renderRun)),
    renderList(style("bold", "Guards"), active.map(renderActivity)),
    renderList(
      style("bold", "Before and since"),
      capped(recurrences.map(renderRepeat), SHOWN_RECURRENCES, ", in --json"),
    ),
    status.dead_paths.map((each) => style("yellow", describeDeadPath(each))).join("\n"),
    renderProblems(status),
  ]);
}

/** A line for each project. */
export function renderAll(all: Listed[]): string {
  const width = Math.max(...all.map(({ project }) => project.dir.length));
  const lines = all.map((each) => [
    `${safeLine(each.project.dir).padEnd(width)}  ${"entries" in each ? summarise(each) : ""}`.trimEnd(),
    indent(renderProblems(each)),
  ]);
  return joinParts("\n", lines);
}

export function renderProblems({ problems }: Listed): string {
  return problems.map(({ message }) => style("red", `! ${safeLine(message)}`)).join("\n");
}

function summarise({ entries, unread, runs: [last], learns_after_conversations: learns }: Status): string {
  return joinParts(", ", [
    count(entries, "entry", "entries"),
    `${count(unread.messages, "message")} unread`,
    last && `last dream ${describeTime(last.started_at)}`,
    !learns && "not learning after conversations",
  ]);
}

function renderFigures(status: Status): string {
  const { project, engine, model, unread, left_for_model: left, entries, spend, guards, helped, waiting } = status;
  const row = (label: string, value: string): string => `${style("dim", label.padEnd(9))} ${safeLine(value)}`;
  const unpriced = spend.unpriced_runs > 0 ? `, and ${count(spend.unpriced_runs, "run")} at an unknown price` : "";
  const given = `${helped.at_start} at the start, ${helped.with_prompts} with prompts and ${helped.after_failures} after failures`;
  return joinParts("\n", [
    row("Project", project.name),
    row("Files", project.files_dir),
    row("Schedule", describeSchedule(status)),
    row("Engine", model ? `${engine}, ${model}` : engine),
    row("Unread", describeTally(unread)),
    engine === "local" && left.messages > 0 && row("", `a model has yet to read ${describeTally(left)}`),
    row("Stored", count(entries, "entry", "entries")),
    row(
      "Spent",
      `${describeCost(spend.cost_usd)} and ${count(spend.tokens, "token")} in ${spend.days} days${unpriced}`,
    ),
    guards.length > 0 && row("Guards", describeGuards(guards)),
    describeHooks(status).map((line) => row("Hooks", line)),
    helped.conversations > 0 &&
      row("Given", `${given}, to ${count(helped.conversations, "conversation")} in ${helped.days} days`),
    helped.remembered > 0 &&
      row("Agents", `remembered ${count(helped.remembered, "thing")} on the spot in ${helped.days} days`),
    waiting > 0 && row("Review", `${waiting} waiting for you: \`botholomew dream review\``),
    status.pending.map(({ id }) => row("", `a dream is held: \`botholomew dream show ${id}\``)),
  ]);
}

function describeSchedule(status: Status): string {
  const { enabled, schedule, next_run, engine, hook_dream_hours: hours } = status;
  const paced = hours !== null && engine !== "local" ? `, and ${engine} at most every ${count(hours, "hour")}` : "";
  const times = [
    enabled && `on (${schedule})${next_run ? `, next at ${describeTime(next_run)}` : ""}`,
    status.learns_after_conversations && `the local engine when a conversation ends${paced}`,
  ];
  return joinParts("; and ", times) || "off; `botholomew dream schedule --install` turns it on";
}

function describeGuards(guards: GuardSummary[]): string {
  const waiting = guards.filter(({ waits }) => waits).length;
  const on = `${guards.filter(({ acts }) => acts !== "off").length} on`;
  return waiting > 0 ? `${on}, ${waiting} to review: \`botholomew dream review\`` : on;
}

function describeHooks({ hooks, hooks_enabled }: Status): string[] {
  if (!hooks_enabled) return ["off here, so nothing is given or held; `botholomew setup` turns them on"];
  if (hooks.length === 0) return ["none has run yet; if no agent is connected, `botholomew setup` does that"];
  return hooks.map(
    ({ agent, at, event, error }) =>
      `${hostOf(agent).title}, last at ${describeTime(at)} (${event})${error ? `, which failed: ${error}` : ""}`,
  );
}

function renderRun(run: RunSummary): string {
  const state = run.undone ? "undone" : run.status.replace("_", " ");
  const detail = safeLine(run.error?.message ?? run.reason ?? describeWork(run), 90);
  return `${describeTime(run.started_at)}  ${style("dim", run.id.slice(0, 13))}  ${state.padEnd(11)}  ${detail}`.trimEnd();
}

function describeWork({ kind, engine, status, reviewed, stored, prompt_edits }: RunSummary): string {
  if (kind !== "dream")
    return `${kind}, ${count(stored + prompt_edits, "change")}${engine === "person" ? "" : `, by ${engine === "agent" ? "an agent" : engine}`}`;
  if (reviewed.messages + stored === 0) return "";
  const verb = status === "pending" || status === "dry_run" ? "proposed" : "stored";
  return `${count(reviewed.messages, "message")}, ${stored} ${verb}, ${count(prompt_edits, "prompt edit")}`;
}

function renderActivity({ logical_path, activity, waits }: GuardSummary): string {
  return joinParts(" ", [`${safeLine(logical_path)}:`, activity.held > 0 && `${describeActivity(activity)}.`, waits]);
}

function renderRepeat(recurrence: Recurrence): string {
  return `${style("cyan", safeLine(recurrence.logical_path))}  ${renderRecurrence(recurrence)}`;
}
