import { isCurrent, restsOnPerson } from "../core/changes.ts";
import { messageKey } from "../core/evidence.ts";
import type { Citation, Proposal, ProposedFact } from "../core/proposal.ts";
import type { Counting } from "../recall/counting.ts";
import { COUNTED, type Lesson, restsOnFailures } from "../signals/lesson.ts";
import type { Draft } from "./draft.ts";

const RISKY_SCORE = 0.3;

/** Whatever the engine, a repeated failure becomes a lesson, verified like any item. What is refused stays a signal. */
export async function addLessons(draft: Draft, counting: Counting): Promise<void> {
  const cite = async (citations: Citation[]): Promise<Citation[]> =>
    (await counting.citable(citations)).map(({ thread_id, sequence, quote }) => ({ thread_id, sequence, quote }));
  const retire = async (logical_path: string, reason: string, citations: Citation[]): Promise<void> => {
    if (isCurrent(await draft.staged.knowledge.read(logical_path)))
      await draft.add({ retire: [{ logical_path, reason, evidence: await cite(citations) }] }, []);
  };
  for (const [logical_path, citation] of counting.mistaken()) {
    if ((await draft.staged.knowledge.read(logical_path))?.change_note === COUNTED)
      await retire(logical_path, "The rest of a conversation showed that the trouble was another.", [citation]);
  }
  for (const { signal, risky, replaces, cleared } of counting.lessons()) {
    const { logical_path, text: content, actionable } = signal;
    if (cleared.length > 0) {
      await retire(logical_path, "The call that used to fail keeps succeeding.", cleared);
      continue;
    }
    const entry = await draft.staged.knowledge.read(logical_path);
    if (isCurrent(entry) && entry.change_note !== COUNTED && (restsOnPerson(entry) || restsOnFailures(entry))) continue;
    const lesson = { logical_path, kind: "lesson" as const };
    if (actionable && !(isCurrent(entry) && entry.content === content))
      await addSound(draft, { ...lesson, content, change_note: COUNTED, evidence: await cite(signal.evidence) });
    for (const path of replaces) await retire(path, `${logical_path} now covers it.`, signal.evidence);
    if (risky) {
      const suggestion = {
        ...lesson,
        content: risky.content,
        score: RISKY_SCORE,
        evidence: await cite(risky.evidence),
      };
      await draft.add({ suggestions: [suggestion] }, []);
    }
  }
}

/** One citation that no longer holds, say from a thread that was edited, must not cost the lesson. */
async function addSound(draft: Draft, lesson: ProposedFact): Promise<void> {
  const [refusal] = await draft.add({ facts: [lesson] }, [], { counted: true });
  const evidence = lesson.evidence.filter(
    ({ thread_id, sequence }) => !refusal?.detail.startsWith(`Message ${sequence} of thread ${thread_id}:`),
  );
  if (evidence.length < lesson.evidence.length) await addSound(draft, { ...lesson, evidence });
}

/** One trouble is one lesson, so an engine's own wording of a counted trouble goes to that trouble's path. */
export function withLessonsAtHome(proposal: Proposal, counting: Counting): Proposal {
  if (!proposal.facts?.some(({ kind }) => kind === "lesson")) return proposal;
  const lessons = counting.lessons();
  const facts = proposal.facts.map((fact) => {
    const home = fact.kind === "lesson" ? lessons.find((lesson) => isAbout(fact, lesson)) : undefined;
    return home ? { ...fact, logical_path: home.signal.logical_path } : fact;
  });
  return { ...proposal, facts };
}

function isAbout({ content, evidence }: ProposedFact, { signal, threads, names }: Lesson): boolean {
  const cited = new Set(evidence.map(messageKey));
  const shared = signal.evidence.filter((citation) => cited.has(messageKey(citation)));
  const within = evidence.filter(({ thread_id }) => threads.includes(thread_id));
  return (
    2 * shared.length > cited.size ||
    (2 * within.length > evidence.length && names.some((name) => content.includes(name)))
  );
}
