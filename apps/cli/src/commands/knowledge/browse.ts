import type { Embedder, Project, ScopedEntry } from "@botholomew/dream";
import { factState, readTeam, scopedKnowledge } from "@botholomew/dream/internal";
import type { Entry } from "@botholomew/knowledge";
import { userMemoryDir } from "../../locations.ts";
import { mentionModel, withSearchNotes } from "../../search-notes.ts";
import { printResult, printWarning, safeLine, style } from "../../terminal/output.ts";
import type { SpareWords } from "../command.ts";
import { parseCount } from "../thread/filter.ts";
import type { ListArgs } from "./args.ts";
import { withScopeOrUser } from "./scope.ts";

const SUMMARY_WIDTH = 160;

/** Names, of which a folder's ends in a slash, and what is under each. */
type Tree = Map<string, Tree>;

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

function readListing(args: ListArgs): Promise<ScopedEntry[]> {
  const { prefix, allProjects, includeRetired } = args;
  const limit = args.limit === undefined ? undefined : parseCount("--limit", args.limit);
  return lookUp(args, (knowledge) => knowledge.list({ prefix, allProjects, includeRetired, limit }));
}

/** In both scopes, unless one is named. */
function lookUp(
  args: ListArgs,
  find: (knowledge: ReturnType<typeof scopedKnowledge>, memory: Project) => Promise<ScopedEntry[]>,
): Promise<ScopedEntry[]> {
  return withScopeOrUser(args, async (memory) => {
    for (const problem of (await readTeam(memory)).problems) printWarning(problem);
    const scope = memory.dir === userMemoryDir() ? "user" : args.scope;
    const entries = await find(scopedKnowledge(memory, scope && "project"), memory);
    return entries.map((entry) => ({ ...entry, scope: scope ?? entry.scope }));
  });
}

function renderNone({ prefix }: ListArgs): string {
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

export async function tree(args: ListArgs): Promise<void> {
  const entries = await readListing(args);
  const paths = entries.map(
    ({ project, logical_path, retired }): Partial<Entry> => ({ project, logical_path, retired }),
  );
  printResult(args, paths, (): string => renderProjects(entries) || renderNone(args));
}

function renderProjects(entries: Entry[]): string {
  const projects = new Map<string, { name: string; root: Tree }>();
  for (const { project, project_name, logical_path, retired } of entries) {
    const found = projects.get(project) ?? { name: project_name, root: new Map() };
    projects.set(project, found);
    let node: Tree = found.root;
    for (const name of `${logical_path}${retired ? " (retired)" : ""}`.split(/(?<=\/)/)) {
      const child: Tree = node.get(name) ?? new Map();
      node.set(name, child);
      node = child;
    }
  }
  return [...projects.values()]
    .map(({ name, root }): string => [style("bold", safeLine(name)), ...renderBranches(root, "")].join("\n"))
    .join("\n\n");
}

function renderBranches(node: Tree, indent: string): string[] {
  return [...node].flatMap(([name, child], index): string[] => {
    const isLast = index === node.size - 1;
    const line = `${indent}${isLast ? "└── " : "├── "}${safeLine(name)}`;
    return [line, ...renderBranches(child, indent + (isLast ? "    " : "│   "))];
  });
}
