import type { ThreadPage } from "@botholomew/threads";
import type { ThreadReader } from "../core/engine.ts";
import { lookbackStart } from "../core/options.ts";
import { includes } from "../core/ranges.ts";
import { latest } from "../core/text.ts";
import { CAUGHT_UP, readCursor } from "../project/cursor.ts";
import type { Operation } from "../project/operation.ts";

const CLOCK_SLACK_MS = 5000;

/**
 * Newer words win, so a message dated in the future would outrank every correction until then. It is given the earliest
 * time at which it can have been said: after the message before it and, unless a dream has read it, after the last dream.
 */
export function withoutFutureDates(
  source: ThreadReader,
  { project, observer }: Operation,
  since: string | null,
): ThreadReader {
  async function redate(page: ThreadPage): Promise<ThreadPage> {
    const now = project.now();
    const horizon = new Date(now.getTime() + CLOCK_SLACK_MS).toISOString();
    const first = page.messages.find(({ created_at }) => created_at > horizon);
    if (!first) return page;
    const { id } = page.thread;
    const read = (await readCursor(project.knowledge, [id])).get(id) ?? [];
    const caughtUp = (await CAUGHT_UP.read(project.knowledge)) ?? "";
    let before = since ?? lookbackStart(now, {});
    const messages = page.messages.map((message) => {
      if (message.created_at <= horizon) {
        before = latest([before, message.created_at]);
        return message;
      }
      const isNew = !includes(read, message.sequence);
      if (isNew)
        observer.warn(`Thread ${id} has messages dated in the future, from ${first.created_at}. Check its clock.`);
      return { ...message, created_at: isNew && caughtUp <= horizon ? latest([before, caughtUp]) : before };
    });
    return { ...page, messages };
  }
  return { ...source, read: async (id, range) => redate(await source.read(id, range)) };
}
