import { CliError } from "../../errors.ts";
import { withProject } from "../../project.ts";
import { withSearchNotes } from "../../search-notes.ts";
import { count, printResult, printWarning } from "../../terminal/output.ts";
import type { GlobalArgs } from "../command.ts";

export function runIndex(args: GlobalArgs): Promise<void> {
  return withProject(args, async ({ embedder, threads, knowledge, user }) => {
    const hint = "Run `botholomew models download` first.";
    if (!embedder) throw new CliError("model_missing", "There is no embedding model yet.", { hint });
    // What changed meanwhile, or is in a store that takes no writes.
    const unembedded = { threads: 0, entries: 0 };
    for (const store of [knowledge, (await user?.find())?.knowledge])
      unembedded.entries += await withSearchNotes("entries", async (notes) => (await store?.embed(notes)) ?? 0);
    unembedded.threads = await withSearchNotes("threads", (notes) =>
      threads.index({ ...notes, onProblem: ({ message }) => printWarning(message) }),
    );
    const left = `${count(unembedded.threads, "thread")} and ${count(unembedded.entries, "entry", "entries")}`;
    const words =
      unembedded.threads + unembedded.entries === 0
        ? "Every thread and entry can now be found by meaning."
        : `${left} could not be embedded. Is the store read-only?`;
    printResult(args, { model: embedder.id, unembedded }, words);
  });
}
