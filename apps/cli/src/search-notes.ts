import fs from "node:fs";
import path from "node:path";
import type { Embedder } from "@botholomew/embed";
import type { GlobalArgs } from "./commands/command.ts";
import { botholomewHome } from "./config/file.ts";
import { count, printNote } from "./terminal/output.ts";
import { QUIET_MS, startBar } from "./terminal/progress-bar.ts";

interface SearchNotes {
  onProgress(done: number, total: number, step?: "words" | "meaning"): void;
  onPartial(waiting: number): void;
}

/** Shows on stderr how a search's caches are coming along, and afterwards what it had to leave out. */
export async function withSearchNotes<T>(
  things: "threads" | "entries",
  search: (notes: SearchNotes) => Promise<T>,
): Promise<T> {
  const bar = startBar(QUIET_MS);
  let waiting = 0;
  const result = await search({
    onProgress(done: number, total: number, step: "words" | "meaning" = "meaning"): void {
      const label = step === "words" ? `Indexing ${count(total, "thread")}` : `Embedding ${things}`;
      if (done < total) bar.show(label, done, total);
    },
    onPartial(more: number): void {
      waiting += more;
    },
  }).finally(bar.clear);
  if (waiting > 0) {
    printNote(
      `Searched partly by words alone: ${things === "threads" ? count(waiting, "thread") : count(waiting, "entry", things)} ` +
        "still to embed. Each search embeds more, and `botholomew models index` does the rest.",
    );
  }
  return result;
}

/** Says how to get the model: once for each user, and only where a person is likely to read it. */
export function mentionModel({ json }: GlobalArgs, embedder: Embedder | undefined): void {
  if (json || embedder) return;
  try {
    fs.mkdirSync(botholomewHome(), { recursive: true, mode: 0o700 });
    fs.writeFileSync(path.join(botholomewHome(), ".model-mentioned"), "", { flag: "wx" });
  } catch {
    // It has been said, or else there would be no way to stop saying it.
    return;
  }
  printNote("\nThat went by words alone. To go by meaning too, run `botholomew models download` (24 MB, once).");
}
