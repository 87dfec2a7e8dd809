import { listRecurrences, type Project, type Recurrence, type ScopedEntry } from "@botholomew/dream";
import { factState, factWordings, teamFileOf } from "@botholomew/dream/internal";
import type { Entry, Evidence } from "@botholomew/knowledge";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { CliError } from "../../errors.ts";
import { renderRecurrence } from "../../report/wording.ts";
import { joinParts, printResult, renderDiff, renderList, safe, safeLine, style } from "../../terminal/output.ts";
import { renderTime } from "../thread/labels.ts";
import type { PathArgs } from "./args.ts";
import { knowledgeIn, withScopeOrUser } from "./scope.ts";

export function read(args: PathArgs & { at?: string }): Promise<void> {
  return withHistory(args, async (history, memory) => {
    const entry = pickVersion(history, args.at);
    const recurrences = entry.scope === "project" ? await listRecurrences(memory) : [];
    const recurrence = recurrences.find(({ logical_path }) => logical_path === entry.logical_path);
    printResult(args, { ...entry, recurrence }, renderEntry(entry, history, recurrence));
  });
}

export function versions(args: PathArgs): Promise<void> {
  return withHistory(args, (history) => printResult(args, history, history.map(renderVersion).join("\n")));
}

export function diff(args: PathArgs & { from?: string; to?: string }): Promise<void> {
  return withHistory(args, (history) => {
    const after = pickVersion(history, args.to);
    const before = args.from === undefined ? history[after.version - 2] : pickVersion(history, args.from);
    const [from, to, oldText, newText] = [before?.version ?? 0, after.version, textOf(before), textOf(after)];
    const options = { headerOptions: FILE_HEADERS_ONLY };
    const patch = createTwoFilesPatch(
      `version ${from}`,
      `version ${to}`,
      oldText,
      newText,
      undefined,
      undefined,
      options,
    );
    const diff = oldText === newText ? "" : patch;
    const words = renderDiff(diff) || `Versions ${from} and ${to} have the same text.`;
    printResult(args, { project: after.project, logical_path: after.logical_path, from, to, diff }, words);
  });
}

/** Gives `use` every version of the entry, oldest first. Throws if there is none. */
function withHistory(args: PathArgs, use: (history: ScopedEntry[], memory: Project) => void): Promise<void> {
  return withScopeOrUser(args, async (memory) => {
    const knowledge = knowledgeIn(memory, args.scope);
    const history = await knowledge.versions(args.path);
    if (history.length > 0) return use(history, memory);
    const [near] = await knowledge.list({ prefix: args.path, limit: 1 });
    throw new CliError("not_found", `There is no entry at ${args.path}.`, {
      hint: near ? `Did you mean ${near.logical_path}?` : "See what there is with `botholomew knowledge list`.",
    });
  });
}

/** The version with that number, or the latest. */
function pickVersion(history: ScopedEntry[], number: string | undefined): ScopedEntry {
  const entry = history[number === undefined ? history.length - 1 : Number(number) - 1];
  if (entry) return entry;
  const hint = `Give a number from 1 to ${history.length}.`;
  throw new CliError("not_found", `There is no version ${number}.`, { hint });
}

function renderEntry(entry: Entry, history: Entry[], recurrence?: Recurrence): string {
  const { status, label } = factState(entry, new Date());
  const labels = joinParts(", ", [entry.kind, status === "current" && label, `in ${safeLine(entry.project_name)}`]);
  const title = `${style("cyan", safeLine(entry.logical_path))}  ${labels}`;
  // A quote for a superseded fact may say the opposite of this one, so it is set apart.
  const [wording, ...others] = factWordings(history.slice(0, entry.version));
  const earlier = others.flatMap((other) => (other.status === "replaced" ? other.evidence : []));
  const latest = entry.evidence.filter(({ version }) => version === entry.version);
  return joinParts("\n\n", [
    `${title}${status === "current" ? "" : style("yellow", ` (${safeLine(label)})`)}\n${renderChange(entry)}`,
    safe(entry.content).trimEnd(),
    entry.guard && renderList(style("bold", "Guard"), [safeLine(JSON.stringify(entry.guard))]),
    recurrence && renderList(style("bold", "Before and since"), [renderRecurrence(recurrence)]),
    renderQuotes("Grounded in", wording?.evidence ?? []),
    entry.retired && renderQuotes("Retired because of", latest),
    renderQuotes("Earlier versions rested on", earlier),
  ]);
}

function renderQuotes(heading: string, quotes: Evidence[]): string {
  const lines = quotes.map(({ quote, sentence = quote, origin, source, said_at, thread_id, sequence }): string => {
    const place = `${origin}${source ? ` (${source})` : ""}, ${renderTime(said_at)}, thread ${thread_id} #${sequence}`;
    return `“${safeLine(sentence)}”\n  ${style("dim", safeLine(place))}`;
  });
  return renderList(style("bold", heading), lines);
}

/** Who made a version, when and why. */
function renderChange(entry: Entry): string {
  const { version, created_at, author, retired, restores, change_note, team, logical_path } = entry;
  if (team)
    return style("dim", `the team's, from ${safeLine(teamFileOf(logical_path))}, dated ${created_at.slice(0, 10)}`);
  const by = `${retired ? "retired" : "written"} by ${author === "agent" ? "an" : "a"} ${author}`;
  const restored = restores ? `, restoring version ${restores}` : "";
  const note = change_note ? `: ${safeLine(change_note)}` : "";
  return style("dim", `version ${version}, ${by} at ${renderTime(created_at)}${restored}${note}`);
}

function renderVersion(entry: Entry): string {
  return renderChange(entry) + (entry.retired ? "" : `\n  ${safeLine(entry.content, 160)}`);
}

function textOf(entry: Entry | undefined): string {
  return !entry || entry.retired ? "" : entry.content.replace(/\n?$/, "\n");
}
