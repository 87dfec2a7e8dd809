import type { ScopedEntry } from "../domain/scope.ts";
import type { ScopedKnowledge } from "../project/scoped-knowledge.ts";
import { matchLessons } from "../signals/troubles/match.ts";
import { matchEntries } from "./relevance.ts";
import { termsOf } from "./terms.ts";

export interface Failure {
  tool: string;
  /** The tool's arguments, as an object or as JSON. */
  input: unknown;
  error: string;
}

const LESSONS = 300;
const [CALL_CHARACTERS, ERROR_CHARACTERS] = [300, 400];
const ENOUGH = { score: 0.3, evidence: 1.8 };

/** The lessons that fit a failed call, best first. */
export async function findForFailure(
  knowledge: Pick<ScopedKnowledge, "listEach">,
  failure: Failure,
): Promise<ScopedEntry[]> {
  const lessons = await knowledge.listEach({ strongestOf: ["lesson"], limit: LESSONS });
  if (lessons.length === 0) return [];
  const filed = matchLessons(failure, lessons);
  if (filed.length > 0) return filed;
  // A lesson that a person or a model worded is not filed by its trouble. It fits if it speaks of the call and its error.
  const call = JSON.stringify(failure.input ?? "").slice(0, CALL_CHARACTERS);
  const ofCall = termsOf(call);
  const error = failure.error.replace(/^Exit code:? \d+/i, "").slice(0, ERROR_CHARACTERS);
  const worded = lessons.filter(
    ({ author, evidence }) => author === "person" || evidence.every(({ origin }) => origin !== "tool"),
  );
  return matchEntries(termsOf(`${call} ${error}`), worded)
    .filter(({ score, evidence }) => score >= ENOUGH.score && evidence >= ENOUGH.evidence)
    .filter(({ shared }) => shared.some((term) => ofCall.has(term)))
    .map(({ entry }) => entry);
}
