import { listRecurrences, type Recurrence } from "@botholomew/dream";
import { factState, factWordings } from "@botholomew/dream/internal";
import type { Entry } from "@botholomew/knowledge";
import { renderRecurrence } from "../../status/recurrences.ts";
import { printResult, safe, safeLine, style } from "../../terminal/output.ts";
import { renderTime } from "../thread/labels.ts";
import type { PathArgs } from "./args.ts";
import { pickVersion, readHistory, renderChange } from "./history.ts";
import { withScopeOrUser } from "./scope.ts";

type Quote = Entry["evidence"][number];

export async function read(args: PathArgs & { at?: string }): Promise<void> {
  const history = await readHistory(args);
  const entry = pickVersion(history, args.at);
  const recurrences = await withScopeOrUser(args, listRecurrences, args.path);
  const recurrence = recurrences.find(({ logical_path }): boolean => logical_path === entry.logical_path);
  printResult(args, { ...entry, recurrence }, (): string => renderEntry(entry, history, recurrence));
}

function renderEntry(entry: Entry, history: Entry[], recurrence?: Recurrence): string {
  const { status, label } = factState(entry, new Date());
  const labels = [entry.kind, status === "current" && label, `in ${safeLine(entry.project_name)}`];
  const title = `${style("cyan", safeLine(entry.logical_path))}  ${labels.filter(Boolean).join(", ")}`;
  // A quote for a superseded fact may say the opposite of this one, so it is set apart.
  const [wording, ...others] = factWordings(history.slice(0, entry.version));
  const earlier = others.flatMap((other): Quote[] => (other.status === "replaced" ? other.evidence : []));
  return [
    `${title}${status === "current" ? "" : style("yellow", ` (${safeLine(label)})`)}\n${style("dim", renderChange(entry))}`,
    safe(entry.content).trimEnd(),
    entry.guard && `${style("bold", "Guard")}\n  ${safeLine(JSON.stringify(entry.guard))}`,
    recurrence && `${style("bold", "Before and since")}\n  ${renderRecurrence(recurrence)}`,
    renderQuotes("Grounded in", wording?.evidence ?? []),
    renderQuotes(
      "Retired because of",
      entry.retired ? entry.evidence.filter(({ version }) => version === entry.version) : [],
    ),
    renderQuotes("Earlier versions rested on", earlier),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function renderQuotes(heading: string, quotes: Quote[]): string {
  if (quotes.length === 0) return "";
  const lines = quotes.map(({ quote, sentence = quote, origin, source, said_at, thread_id, sequence }): string => {
    const place = `${origin}${source ? ` (${source})` : ""}, ${renderTime(said_at)}, thread ${thread_id} #${sequence}`;
    return `  “${safeLine(sentence)}”\n    ${style("dim", safeLine(place))}`;
  });
  return [style("bold", heading), ...lines].join("\n");
}
