import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import path from "node:path";
import type { AcceptedChanges } from "../../core/accepted.ts";
import type { Rename } from "../../core/plan.ts";
import { byThread, subtract } from "../../core/ranges.ts";
import { readCursor } from "../../project/cursor.ts";
import type { ProjectReader } from "../../project/open.ts";

const KEEP_DAYS = 30;
const DAILY_NOTE = /^(\d{4}-\d\d-\d\d)(?:-.+)?\.md$/;

/** Daily notes older than a month, every message of which a dream has reviewed. */
export async function planNoteArchive(project: ProjectReader, accepted: AcceptedChanges): Promise<Rename[]> {
  const folder = path.join(project.dir, "memory");
  if (!existsSync(folder)) return [];
  const cutoff = new Date(Date.parse(accepted.started_at) - KEEP_DAYS * 86_400_000).toISOString().slice(0, 10);
  const notes = (await project.threads.activity()).filter(({ thread }) => thread.source === "notes");
  const ids = notes.map(({ thread }) => thread.id);
  const cursor = await readCursor(project.knowledge, ids);
  const read = byThread([...cursor], accepted.progress.read);
  const fullyRead = (name: string): boolean => {
    const threads = notes.filter(({ thread }) => thread.title === `Notes — ${path.basename(name, ".md")}`);
    return (
      threads.length > 0 &&
      threads.every(
        ({ thread, message_count }) => subtract([[1, message_count]], read.get(thread.id) ?? []).length === 0,
      )
    );
  };
  // Moving a link, or the file that it leads to, would break it.
  return (await readdir(folder, { withFileTypes: true }))
    .flatMap((entry) => (entry.isFile() ? [entry.name] : []))
    .filter((name) => (DAILY_NOTE.exec(name)?.[1] ?? cutoff) < cutoff && fullyRead(name))
    .map((name) => ({ from: `memory/${name}`, to: `memory/archive/${name}` }))
    .filter(({ to }) => !existsSync(path.join(project.dir, to)));
}
