import type { Embedder, Project, ScopedEntry } from "@botholomew/dream";
import { factState, readTeam, scopedKnowledge } from "@botholomew/dream/internal";
import { mentionModel, withSearchNotes } from "../../search-notes.ts";
import { printResult, printWarning, safeLine, style } from "../../terminal/output.ts";
import type { SpareWords } from "../command.ts";
import { parseCount } from "../thread/filter.ts";
import type { ListArgs } from "./args.ts";
import { withScope } from "./scope.ts";

const SUMMARY_WIDTH = 160;

export async function list(args: ListArgs): Promise<void> {
  const entries = await readListing(args);
  printResult(args, entries, (): string => renderEntries(entries, args) || renderNone(args));
}

export async function search(args: ListArgs & { query: string; limit: string } & SpareWords): Promise<void> {
  const query = [args.query, ...args._.slice(2)].join(" ");
  const options = { prefix: args.prefix, allProjects: args.allProjects, limit: parseCount("--limit", args.limit) };
  let embedder: Embedder | undefined;
  const entries = await lookUp(args, (knowledge, memory) => {
    embedder = memory.embedder;
    return withSearchNotes("entries", (notes) => knowledge.search(query, { ...options, ...notes }));
  });
  printResult(args, entries, (): string => renderEntries(entries, args) || "Nothing remembered bears on that.");
  mentionModel(args, embedder);
}

export function readListing(args: ListArgs): Promise<ScopedEntry[]> {
  const { prefix, allProjects, includeRetired } = args;
  const limit = args.limit === undefined ? undefined : parseCount("--limit", args.limit);
  return lookUp(args, (knowledge) => knowledge.list({ prefix, allProjects, includeRetired, limit }));
}

/** In both scopes, unless one is named. */
async function lookUp(
  args: ListArgs,
  find: (knowledge: ReturnType<typeof scopedKnowledge>, memory: Project) => Promise<ScopedEntry[]>,
): Promise<ScopedEntry[]> {
  const entries = await withScope(args, async (memory) => {
    for (const problem of (await readTeam(memory)).problems) printWarning(problem);
    return find(scopedKnowledge(memory, args.scope && "project"), memory);
  });
  return entries.map((entry) => ({ ...entry, scope: args.scope ?? entry.scope }));
}

export function renderNone({ prefix }: ListArgs): string {
  if (prefix) return `No entry's path starts with ${safeLine(prefix)}.`;
  return "Nothing is remembered yet. Run `botholomew dream`, or `botholomew remember TEXT`.";
}

function renderEntries(entries: ScopedEntry[], { allProjects }: ListArgs): string {
  const lines = entries.map((entry): string => {
    const { logical_path, kind, project_name, content, scope } = entry;
    const place = scope === "user" ? "for all your projects" : allProjects && `in ${project_name}`;
    const labels = [kind, entry.team && "the team's", factState(entry, new Date(), entries).label, place];
    const heading = `${style("cyan", safeLine(logical_path))}  ${style("dim", safeLine(labels.filter(Boolean).join(", ")))}`;
    return `${heading}\n  ${safeLine(content, SUMMARY_WIDTH)}`;
  });
  return lines.join("\n");
}
