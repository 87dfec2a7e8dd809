import type { Entry } from "@botholomew/knowledge";
import { type ExactWrite, freshWrite, isCurrent, nextWrite, type Outcome } from "../core/changes.ts";
import { inline } from "../publish/markdown-text.ts";
import { describeReviewed, renderOutcome } from "./outcome.ts";

const MOST_LINES = 25;
/** Well under the store's limit on an entry, so that a day of large dreams cannot fail for its reflection. */
const FULL_CHARACTERS = 40_000;

export function reflectionPath(startedAt: string): string {
  return `reflections/${startedAt.slice(0, 10)}.md`;
}

/** The day's reflection, with a section added for this dream. */
export function reflectOn(outcome: Outcome, projectName: string, previous: Entry | null): ExactWrite {
  const { id, started_at, engine, reviewed } = outcome;
  const earlier = isCurrent(previous)
    ? previous.content
    : `# Reflection on ${inline(projectName)}, ${started_at.slice(0, 10)}`;
  const room = earlier.length < FULL_CHARACTERS ? MOST_LINES : 0;
  const summary = `At ${started_at.slice(11, 16)} UTC the ${inline(engine)} engine reviewed ${describeReviewed(reviewed)}.`;
  const content = [earlier, headingOf(id), summary, renderOutcome(outcome, room)].join("\n\n");
  return freshWrite(previous, {
    logical_path: reflectionPath(started_at),
    kind: "reflection",
    content,
    as_of: started_at,
  });
}

/** The reflection without one dream's section, or null if it has none. */
export function withoutSection(reflection: Entry, dreamId: string): ExactWrite | null {
  const sections = reflection.content.split(/\n\n(?=## Dream )/);
  const kept = sections.filter((section) => !section.startsWith(headingOf(dreamId)));
  if (reflection.retired || kept.length === sections.length) return null;
  return nextWrite(reflection, {
    content: kept.join("\n\n"),
    retired: kept.length === 1,
    change_note: `Undid dream ${dreamId}`,
  });
}

function headingOf(dreamId: string): string {
  return `## Dream ${dreamId}`;
}
