import type { Project } from "@botholomew/dream";
import { CliError } from "../../errors.ts";
import { withProject } from "../../project.ts";
import { withSearchNotes } from "../../search-notes.ts";
import { count, printResult } from "../../terminal/output.ts";
import type { GlobalArgs } from "../command.ts";
import { parseFilter } from "../thread/filter.ts";

interface IndexReport {
  model: string;
  /** What changed meanwhile, or is in a store that takes no writes. */
  unembedded: { threads: number; entries: number };
}

export async function runIndex(args: GlobalArgs): Promise<void> {
  printResult(args, await withProject(args, embedAll), renderIndex);
}

async function embedAll({ embedder, threads, knowledge, user }: Project): Promise<IndexReport> {
  if (!embedder) {
    throw new CliError("model_missing", "There is no embedding model yet.", {
      hint: "Run `botholomew models download` first.",
    });
  }
  const unembedded = { threads: 0, entries: 0 };
  for (const store of [knowledge, (await user?.find())?.knowledge]) {
    unembedded.entries += await withSearchNotes("entries", async (notes) => (await store?.embed(notes)) ?? 0);
  }
  const { onProblem } = parseFilter({ limit: "all" });
  unembedded.threads = await withSearchNotes("threads", (notes) => threads.index({ ...notes, onProblem }));
  return { model: embedder.id, unembedded };
}

function renderIndex({ unembedded: { threads, entries } }: IndexReport): string {
  if (threads + entries === 0) return "Every thread and entry can now be found by meaning.";
  return `${count(threads, "thread")} and ${count(entries, "entry", "entries")} could not be embedded. Is the store read-only?`;
}
