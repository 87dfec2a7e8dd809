import type { Entry } from "@botholomew/knowledge";
import { printResult, safe, safeLine, style } from "../../terminal/output.ts";
import { renderTime } from "../thread/labels.ts";
import type { ReadArgs } from "./args.ts";
import { pickVersion, readHistory, renderChange } from "./history.ts";

type Quote = Entry["evidence"][number];

export async function read(args: ReadArgs): Promise<void> {
  const history = await readHistory(args);
  const entry = pickVersion(history, args.at);
  printResult(args, entry, (): string => renderEntry(entry, history));
}

function renderEntry(entry: Entry, history: Entry[]): string {
  const labels = [entry.kind, entry.expires && `until ${entry.expires}`, `in ${safeLine(entry.project_name)}`];
  const title = `${style("cyan", safeLine(entry.logical_path))}  ${labels.filter(Boolean).join(", ")}`;
  // A quote for a superseded fact may say the opposite of this one, so it is set apart.
  const supports = (quote: Quote): boolean => history[quote.version - 1]?.content === entry.content;
  const earlier = entry.evidence.filter((quote): boolean => !supports(quote));
  return [
    `${title}${entry.retired ? style("yellow", " (retired)") : ""}\n${style("dim", renderChange(entry))}`,
    safe(entry.content).trimEnd(),
    renderQuotes("Grounded in", entry.evidence.filter(supports)),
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
