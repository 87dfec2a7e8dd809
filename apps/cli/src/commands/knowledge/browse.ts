import { groupBy } from "@botholomew/base";
import type { Project, ScopedEntry } from "@botholomew/dream";
import { factState, readTeam } from "@botholomew/dream/internal";
import { mentionModel, withSearchNotes } from "../../search-notes.ts";
import { joinParts, printResult, printWarning, safeLine, style } from "../../terminal/output.ts";
import type { SpareWords } from "../command.ts";
import type { ListArgs } from "./args.ts";
import { knowledgeIn, withScopeOrUser } from "./scope.ts";

const SUMMARY_WIDTH = 160;

export async function list(args: ListArgs): Promise<void> {
  const entries = await readListing(args);
  printResult(args, entries, () => renderEntries(entries, args) || renderNone(args));
}

export async function tree(args: ListArgs): Promise<void> {
  const entries = await readListing(args);
  const paths = entries.map(({ project, logical_path, retired }) => ({ project, logical_path, retired }));
  const projects = [...groupBy(entries, (entry) => entry.project).values()];
  printResult(args, paths, () => projects.map(renderTree).join("\n\n") || renderNone(args));
}

export function search(args: ListArgs & { query: string } & SpareWords): Promise<void> {
  const { prefix, allProjects, limit } = args;
  const query = [args.query, ...args._.slice(2)].join(" ");
  return withScopeOrUser(args, async (memory) => {
    await warnOfTeamFiles(memory);
    const entries = await withSearchNotes("entries", (notes) =>
      knowledgeIn(memory, args.scope).search(query, { prefix, allProjects, limit, ...notes }),
    );
    printResult(args, entries, () => renderEntries(entries, args) || "Nothing remembered bears on that.");
    mentionModel(args, memory.embedder);
  });
}

function readListing(args: ListArgs): Promise<ScopedEntry[]> {
  const { prefix, allProjects, includeRetired, limit } = args;
  return withScopeOrUser(args, async (memory) => {
    await warnOfTeamFiles(memory);
    return knowledgeIn(memory, args.scope).list({ prefix, allProjects, includeRetired, limit });
  });
}

async function warnOfTeamFiles(memory: Project): Promise<void> {
  for (const problem of (await readTeam(memory)).problems) printWarning(problem);
}

function renderNone({ prefix }: ListArgs): string {
  if (prefix) return `No entry's path starts with ${safeLine(prefix)}.`;
  return "Nothing is remembered yet. Run `botholomew dream`, or `botholomew remember TEXT`.";
}

function renderEntries(entries: ScopedEntry[], { allProjects }: ListArgs): string {
  const lines = entries.map((entry): string => {
    const { logical_path, kind, project_name, content, scope } = entry;
    const place = scope === "user" ? "for all your projects" : allProjects && `in ${project_name}`;
    const labels = joinParts(", ", [
      kind,
      entry.team && "the team's",
      factState(entry, new Date(), entries).label,
      place,
    ]);
    return `${style("cyan", safeLine(logical_path))}  ${style("dim", safeLine(labels))}\n  ${safeLine(content, SUMMARY_WIDTH)}`;
  });
  return lines.join("\n");
}

function renderTree(entries: [ScopedEntry, ...ScopedEntry[]]): string {
  const paths = entries.map(({ logical_path, retired }) => `${logical_path}${retired ? " (retired)" : ""}`);
  return [style("bold", safeLine(entries[0].project_name)), ...renderBranches(paths)].join("\n");
}

function renderBranches(paths: string[]): string[] {
  const branches = groupBy(paths.filter(Boolean), (path) => path.replace(/\/.*/, "/"));
  return [...branches].flatMap(([name, under], index) => {
    const [joint, stem] = index === branches.size - 1 ? ["└── ", "    "] : ["├── ", "│   "];
    const below = renderBranches(under.map((path) => path.slice(name.length)));
    return [joint + safeLine(name), ...below.map((line) => stem + line)];
  });
}
