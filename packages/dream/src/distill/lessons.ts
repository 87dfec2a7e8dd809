import type { Entry } from "@botholomew/knowledge";
import { isCurrent, restsOnPerson } from "../core/changes.ts";
import { messageKey, undated } from "../core/evidence.ts";
import type { Citation, Proposal, ProposedFact } from "../core/proposal.ts";
import type { FailureSignal, Signal } from "../core/signal.ts";
import type { Counting } from "../recall/counting.ts";
import { showsFailure } from "../signals/failures/form.ts";
import { COUNTED, type Lesson, quotesOf, restsOnFailures } from "../signals/lesson.ts";
import { safeText } from "../verify/text-rules.ts";
import type { Draft } from "./draft.ts";

const ADVICE_SCORE = 0.3;

/** Whatever the engine, a repeated failure becomes a lesson, verified like any item. What is refused stays a signal. */
export async function addLessons(draft: Draft, counting: Counting): Promise<void> {
  const { knowledge } = draft.staged;
  const cite = async (citations: Citation[]): Promise<Citation[]> => (await counting.citable(citations)).map(undated);
  const lessons = counting.lessons();
  const stored = lessons.length > 0 ? (await knowledge.list()).filter(restsOnFailures) : [];
  for (const lesson of lessons) {
    const { logical_path, signal, advice, isOver, latest } = lesson;
    const entry = await knowledge.read(logical_path);
    const isOurs = isCurrent(entry) && entry.change_note === COUNTED;
    if (isCurrent(entry) && (isOver ? !restsOnPerson(entry) : isOurs && !signal?.actionable)) {
      const reason = isOver ? "The call that used to fail keeps succeeding." : "Later calls no longer bear it out.";
      await draft.add({ retire: [{ logical_path, reason, evidence: await cite(latest) }] }, [], { matched: true });
    }
    if (!signal || (isCurrent(entry) && !isOurs && (restsOnPerson(entry) || restsOnFailures(entry)))) continue;
    if (!isOurs && stored.some((other) => other.change_note !== COUNTED && covers(other, lesson))) continue;
    const fact = { logical_path, kind: "lesson" as const, evidence: await cite(signal.evidence) };
    if (signal.actionable && !(isCurrent(entry) && entry.content === signal.text))
      await addSound(draft, { ...fact, content: signal.text, change_note: COUNTED });
    if (advice)
      await draft.add({ suggestions: [{ ...fact, content: advice, score: ADVICE_SCORE }] }, [], { counted: true });
  }
}

/** Whether a lesson at another path, such as one that a model worded, is about the same failure. */
export function covers(entry: Entry, { signal, form }: Pick<Lesson, "signal"> & Partial<Lesson>): boolean {
  const cited = new Set(entry.evidence.map(messageKey));
  const errors = signal?.examples.map(({ error }) => error) ?? [];
  if (errors.filter((error) => cited.has(messageKey(error))).length > 1) return true;
  return form !== undefined && errors.some(({ quote }) => showsFailure(quotesOf(entry), form, quote));
}

/** One citation that no longer holds, say from a thread that was edited, must not cost the lesson. */
async function addSound(draft: Draft, lesson: ProposedFact): Promise<void> {
  const [refusal] = await draft.add({ facts: [lesson] }, [], { counted: true });
  const evidence = lesson.evidence.filter(
    ({ thread_id, sequence }) => !refusal?.detail.startsWith(`Message ${sequence} of thread ${thread_id}:`),
  );
  if (evidence.length < lesson.evidence.length) await addSound(draft, { ...lesson, evidence });
}

/**
 * One failure is one lesson, so an engine's wording of a counted failure goes to that failure's path. It is given the
 * calls and errors that code counted, so that the engine need only word it.
 */
export function withLessonsAtHome(proposal: Proposal, signals: Signal[]): Proposal {
  const failures = signals.filter((signal) => signal.type === "failure");
  const atHome = <T extends ProposedFact>(fact: T): T => {
    const home =
      fact.kind === "lesson" &&
      (failures.find(({ logical_path }) => logical_path === fact.logical_path) ??
        failures.find((each) => isCitedBy(fact, each)));
    if (!home) return fact;
    const counted = [...home.evidence, ...home.examples.flatMap(({ next }) => next)]
      .filter(({ quote }) => !safeText(quote))
      .map(undated);
    const evidence = new Map([...fact.evidence, ...counted].map((citation) => [messageKey(citation), citation]));
    return { ...fact, logical_path: home.logical_path, evidence: [...evidence.values()] };
  };
  const { facts, suggestions } = proposal;
  return {
    ...proposal,
    ...(facts && { facts: facts.map(atHome) }),
    ...(suggestions && { suggestions: suggestions.map(atHome) }),
  };
}

function isCitedBy({ evidence }: ProposedFact, signal: FailureSignal): boolean {
  const counted = new Set(signal.evidence.map(messageKey));
  return 2 * evidence.filter((citation) => counted.has(messageKey(citation))).length > evidence.length;
}
