import { openThreads, type SearchHit } from "@botholomew/threads";
import { findEmbedder, readModelsSetting } from "../../embedder.ts";
import { CliError } from "../../errors.ts";
import { findProjectDir } from "../../project-dir.ts";
import { mentionModel, withSearchNotes } from "../../search-notes.ts";
import { printNote, printResult, safe, safeLine, style } from "../../terminal/output.ts";
import type { SearchArgs } from "./args.ts";
import { parseFilter } from "./filter.ts";
import { renderSpeaker, renderTime } from "./labels.ts";

export async function search(args: SearchArgs): Promise<void> {
  const pattern = parsePattern(args);
  const { role, kind, ignoreCase, fixedStrings, includeDreams } = args;
  if (args.ranked && (fixedStrings || ignoreCase === false))
    throw new CliError("usage", "--ranked matches words, so it takes neither --fixed-strings nor --no-ignore-case.", {
      hint: "Leave out --ranked to search for exact text.",
    });
  const filter = { ...parseFilter(args), role, kind };
  const dir = findProjectDir(args);
  const embedder = args.ranked ? findEmbedder(readModelsSetting()) : undefined;
  const store = openThreads(dir, { embedder });
  const hits = args.ranked
    ? await withSearchNotes("threads", (notes) => store.rank(pattern, { ...filter, includeDreams, ...notes }))
    : await store.search(pattern, { ...filter, ignoreCase, fixedStrings, onPlainText });
  printResult(args, hits, (): string => hits.map(renderHit).join("\n\n") || "No matches.");
  if (!args.json && hits.length === filter.limit)
    printNote(`\nStopped at the limit of ${hits.length}; raise --limit to look for more.`);
  if (args.ranked) mentionModel(args, embedder);
}

function parsePattern(args: SearchArgs): string {
  const [pattern, extra] = [args.pattern, args._.slice(2)];
  if (pattern && extra.length === 0) return pattern;
  const message = pattern ? "Give one pattern, in quotes if it has spaces." : "Give a pattern to search for.";
  throw new CliError("usage", message, {
    hint: "One that starts with a dash goes last, after --: botholomew thread search -- --force",
  });
}

function onPlainText(reason: string): void {
  printNote(`That is no valid regex (${safe(reason.toLowerCase())}), so it is searched for as plain text.`);
}

function renderHit(hit: SearchHit): string {
  const place = `${style("dim", safeLine(hit.thread_id))} ${style("bold", `#${hit.sequence}`)}`;
  return `${place} ${renderSpeaker(hit)} ${style("dim", renderTime(hit.created_at))}\n  ${renderSnippet(hit)}`;
}

function renderSnippet({ content_snippet: snippet, highlights }: SearchHit): string {
  const piece = (from: number, to?: number): string => safe(snippet.slice(from, to).replace(/\s+/g, " "));
  let rendered = "";
  let position = 0;
  for (const [start, end] of highlights) {
    rendered += piece(position, start) + style("inverse", piece(start, end));
    position = end;
  }
  return (rendered + piece(position)).trim();
}
