import type { Entry, KnowledgeReader } from "@botholomew/knowledge";
import { redact } from "@botholomew/threads/redact";
import { createPatch } from "diff";
import { clip } from "../core/text.ts";
import { integer, text } from "../distill/schema.ts";
import type { ToolResult } from "./model.ts";
import { data, defineTool, type Tool } from "./tool.ts";

const MAX_ROWS = 100;
const MAX_PATHS = 1000;
const MAX_QUOTES = 10;
/** Characters of content, in a list and alone. */
const SUMMARY_SIZE = 1000;
const CONTENT_SIZE = 24_000;

const PATH = text("The entry's path, such as preferences/package-manager.md.");
const PREFIX = text("Only paths that start with this.");

export function knowledgeTools(knowledge: KnowledgeReader): Tool[] {
  return [
    defineTool({
      name: "membot_tree",
      description: "Show the paths in long-term memory, by folder.",
      properties: { prefix: PREFIX },
      async run({ prefix }: { prefix?: string }): Promise<ToolResult> {
        const entries = await knowledge.list({ prefix, limit: MAX_PATHS + 1 });
        const folders = new Map<string, string[]>();
        for (const { logical_path } of entries.slice(0, MAX_PATHS)) {
          const folder = logical_path.slice(0, logical_path.lastIndexOf("/") + 1);
          folders.set(folder, [...(folders.get(folder) ?? []), logical_path.slice(folder.length)]);
        }
        return data({ folders: Object.fromEntries(folders), truncated: entries.length > MAX_PATHS });
      },
    }),
    defineTool({
      name: "membot_list",
      description:
        "List the current entries in long-term memory, with their content. At most 100: narrow with `prefix`.",
      properties: { prefix: PREFIX },
      async run({ prefix }: { prefix?: string }): Promise<ToolResult> {
        const entries = await knowledge.list({ prefix, limit: MAX_ROWS + 1 });
        return data({ entries: entries.slice(0, MAX_ROWS).map(summarize), truncated: entries.length > MAX_ROWS });
      },
    }),
    defineTool({
      name: "membot_read",
      description: "Read one entry of long-term memory, with the latest quotes that ground it.",
      properties: { logical_path: PATH, version: integer(1, "The latest by default.") },
      required: ["logical_path"],
      async run({ logical_path, version }: { logical_path: string; version?: number }): Promise<ToolResult> {
        const entry = await readEntry(knowledge, logical_path, version);
        const content = clip(redact(entry.content), CONTENT_SIZE);
        return data({ ...describeVersion(entry), content, evidence: entry.evidence.slice(-MAX_QUOTES) });
      },
    }),
    defineTool({
      name: "membot_search",
      description:
        "Search long-term memory (preferences, instructions, decisions, facts) with a question or keywords, best " +
        "first. No entries means that nothing remembered bears on it.",
      properties: { query: text(), path_prefix: PREFIX, limit: integer(1, "10 by default, 100 at most.") },
      required: ["query"],
      async run(input: { query: string; path_prefix?: string; limit?: number }): Promise<ToolResult> {
        const limit = Math.min(input.limit ?? 10, MAX_ROWS);
        let note: string | undefined;
        const onPartial = (): void => {
          note = "Some entries are not embedded yet, and were searched by their words alone.";
        };
        const options = { prefix: input.path_prefix, limit, anyWord: false, onPartial };
        return data({ entries: (await knowledge.search(input.query, options)).map(summarize), note });
      },
    }),
    defineTool({
      name: "membot_versions",
      description: "List an entry's versions, oldest first.",
      properties: { logical_path: PATH },
      required: ["logical_path"],
      async run({ logical_path }: { logical_path: string }): Promise<ToolResult> {
        await readEntry(knowledge, logical_path);
        return data({ versions: (await knowledge.versions(logical_path)).slice(-MAX_ROWS).map(describeVersion) });
      },
    }),
    defineTool({
      name: "membot_diff",
      description: "Show how an entry changed between two versions.",
      properties: {
        logical_path: PATH,
        from: integer(1, "The version before `to` by default."),
        to: integer(1, "The latest version by default."),
      },
      required: ["logical_path"],
      async run(input: { logical_path: string; from?: number; to?: number }): Promise<ToolResult> {
        const after = await readEntry(knowledge, input.logical_path, input.to);
        const from = input.from ?? after.version - 1;
        const before = from === 0 ? null : await readEntry(knowledge, input.logical_path, from);
        const patch = createPatch(after.logical_path, liveText(before), liveText(after));
        return data({ logical_path: after.logical_path, from, to: after.version, diff: clip(patch, CONTENT_SIZE) });
      },
    }),
  ];
}

async function readEntry(knowledge: KnowledgeReader, logicalPath: string, version?: number): Promise<Entry> {
  const entry = await knowledge.read(logicalPath, { version });
  if (entry) return entry;
  const missing = version === undefined ? "entry" : `version ${version}`;
  throw new Error(`There is no ${missing} at ${logicalPath}.`);
}

function liveText(entry: Entry | null): string {
  return entry === null || entry.retired ? "" : `${redact(entry.content).trimEnd()}\n`;
}

function summarize({ project_name, logical_path, kind, content, as_of, expires, team }: Entry): object {
  const summary = clip(redact(content), SUMMARY_SIZE);
  return { project_name, logical_path, kind, content: summary, as_of, expires: expires ?? undefined, team };
}

function describeVersion(entry: Entry): object {
  const { version, retired, author, change_note, created_at } = entry;
  return { ...summarize(entry), version, retired, author, change_note, created_at };
}
