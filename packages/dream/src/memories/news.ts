import { compareText } from "../core/text.ts";
import { readWaiting } from "../project/records.ts";
import { type Scopes, scopedKnowledge } from "../project/scoped-knowledge.ts";

export interface News {
  /** What was added or reworded, newest first. */
  learned: string[];
  /** How many changes wait for a person. */
  waiting: number;
}

/** What to tell a person as a conversation starts. With no `since` it is their first, and nothing counts as new. */
export async function readNews({ knowledge, user }: Scopes, since?: string): Promise<News> {
  const scoped = scopedKnowledge({ knowledge, user });
  const written = since ? await scoped.listEach({ writtenAfter: since }) : [];
  const learned: string[] = [];
  for (const { logical_path, kind, version, content, restores } of written.sort((a, b) =>
    compareText(b.created_at, a.created_at),
  )) {
    if (kind === "reflection" || restores !== null) continue;
    // More evidence makes a version too.
    const before =
      version > 1
        ? (await scoped.versions(logical_path)).findLast(({ created_at }) => created_at <= (since ?? ""))
        : undefined;
    if (before?.content !== content || before.retired) learned.push(content);
  }
  const held = (await readWaiting(knowledge, "dream")).flatMap(({ items }) => items);
  return { learned, waiting: held.length + (await readWaiting(knowledge, "suggestion")).length };
}
