import { recall, renderRecalled } from "@botholomew/dream/memories";
import { openThreads } from "@botholomew/threads";
import { readConfig } from "../../config/read.ts";
import { findEmbedder } from "../../embedder.ts";
import { withMemory } from "../../hooks/open-memory.ts";
import { findProject } from "../../project-dir.ts";
import { readProjectId } from "../../project-id.ts";
import { withSearchNotes } from "../../search-notes.ts";
import { printResult, safe } from "../../terminal/output.ts";
import type { GlobalArgs } from "../command.ts";

export async function recallCommand(args: GlobalArgs & { query?: string[]; limit?: number }): Promise<void> {
  const query = (args.query ?? []).join(" ");
  const project = findProject(args);
  const config = readConfig(project.filesDir);
  const embedder = findEmbedder(config);
  const threads = openThreads(project.filesDir, { embedder });
  const id = readProjectId(project.filesDir) ?? "";
  const recalled = await withMemory({ ...project, id, config }, embedder, (source) =>
    withSearchNotes("threads", (notes) =>
      recall({ ...source, threads, embedder, dir: project.worktreeDir }, query, { limit: args.limit, ...notes }),
    ),
  );
  const nothing = query.trim()
    ? "Nothing that is remembered, and no earlier conversation, comes close to that."
    : "This project has no earlier conversation.";
  const text = renderRecalled(recalled, (each) => `botholomew thread view ${each.thread_id} --around ${each.sequence}`);
  printResult(args, recalled.passages, safe(text) || nothing);
}
