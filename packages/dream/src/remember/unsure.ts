import { countThreads } from "../core/evidence.ts";
import { keywordsOf, saySame, sharedTerms } from "../core/likeness.ts";
import type { Proposal, ProposedFact } from "../core/proposal.ts";
import { type Suggestion, suggestionOf } from "../core/suggestions.ts";
import type { ProjectReader } from "../project/open.ts";
import { readWaiting } from "../project/records.ts";

/** What a person has said in this many conversations is not for one task. */
export const CONVERSATIONS_TO_KEEP = 3;
const SCORE = 0.5;
const LEAST_SHARED = 0.3;

/** The suggestions that have most in common with a text, and that would replace nothing. */
export async function listWaitingLike({ knowledge }: ProjectReader, content: string): Promise<Suggestion[]> {
  const keywords = keywordsOf(content);
  return (await readWaiting(knowledge, "suggestion"))
    .map(suggestionOf)
    .filter(({ kind, replaces }) => replaces === null && kind !== "procedure" && kind !== "lesson")
    .map((suggestion) => ({ suggestion, shared: sharedTerms(keywords, keywordsOf(suggestion.content)) }))
    .filter(({ shared }) => shared >= LEAST_SHARED)
    .sort((a, b) => b.shared - a.shared)
    .map(({ suggestion }) => suggestion);
}

/** The suggestion that a fact says again: the one at the path that the agent named, or one that certainly says the same. */
export async function findRepeated(
  project: ProjectReader,
  content: string,
  named?: string,
): Promise<Suggestion | undefined> {
  const alike = await listWaitingLike(project, content);
  return (
    alike.find(({ logical_path }) => logical_path === named) ??
    alike.find((each) => saySame(keywordsOf(each.content), keywordsOf(content)))
  );
}

/** An agent notices what may be a habit, and code counts. Until it is one, it only waits as a suggestion. */
export function proposeUnsure({ guard: _, ...fact }: ProposedFact, repeated: Suggestion | undefined): Proposal {
  const said = [...(repeated?.evidence.filter(({ origin }) => origin === "human") ?? []), ...fact.evidence];
  if (countThreads(said) < CONVERSATIONS_TO_KEEP)
    return { suggestions: [{ ...fact, score: SCORE, repeats: repeated?.id }] };
  return { facts: [{ ...fact, evidence: [...fact.evidence, ...(repeated?.evidence ?? [])] }] };
}
