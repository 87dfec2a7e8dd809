import type { ScopedEntry } from "../core/scope.ts";
import type { ScopedKnowledge } from "../project/scoped-knowledge.ts";
import { type Call, parseCall } from "../signals/calls.ts";
import { matchLessons } from "../signals/failures/match.ts";
import { signatureOf } from "../signals/failures/signature.ts";
import { restsOnFailures } from "../signals/lesson.ts";
import { findEarlierFix } from "./passages/for-failure.ts";
import type { FoundPassages, Setting } from "./passages/setting.ts";
import { matchEntries, queryOf } from "./relevance.ts";
import { termsOf, weightOf } from "./terms.ts";

export interface Failure {
  tool: string;
  /** The tool's arguments, as an object or as JSON. */
  input: unknown;
  error: string;
}

const [LESSONS, HITS] = [150, 20];
const [CALL_CHARACTERS, ERROR_CHARACTERS] = [300, 400];
const FRAMING = /^(?:Exit code:? \d+|Output:|Process Group PGID:.*)|<\/?\w+>/gim;
const ENOUGH = { score: 0.26, evidence: 1.4 };

/** The lessons that fit a failed call, best first. If none does, what worked when it last failed so. */
export async function findForFailure(
  knowledge: Pick<ScopedKnowledge, "listEach" | "search">,
  failure: Failure,
  setting?: Setting,
): Promise<{ entries: ScopedEntry[]; fromThreads: FoundPassages | null }> {
  const call = parseCall(failure.tool, failure.input);
  const entries = await findLessons(knowledge, failure, call);
  const signature = entries.length === 0 ? signatureOf(call, failure.error) : null;
  return { entries, fromThreads: setting && signature ? await findEarlierFix(setting, signature) : null };
}

async function findLessons(
  knowledge: Pick<ScopedKnowledge, "listEach" | "search">,
  failure: Failure,
  parsed: Call,
): Promise<ScopedEntry[]> {
  const counted = matchLessons(
    parsed,
    failure.error,
    await knowledge.listEach({ strongestOf: "lesson", limit: LESSONS }),
  );
  if (counted.length > 0) return counted;

  // A lesson that a person gave quotes no failure. It fits if it speaks of the call and its error.
  const { line, path } = parsed;
  const call = withoutFolders(line || `${failure.tool} ${path}`).slice(0, CALL_CHARACTERS);
  const error = withoutFolders(failure.error.slice(0, 5000).replace(FRAMING, "")).slice(0, ERROR_CHARACTERS);
  const [ofCall, ofError, terms] = [termsOf(call), termsOf(error), termsOf(`${call} ${error}`)];
  const lessons = (await knowledge.search(queryOf(terms), { limit: HITS, anyWord: true })).filter(
    (entry) => entry.kind === "lesson" && !restsOnFailures(entry),
  );
  return matchEntries(terms, lessons)
    .filter(({ score, evidence }) => score >= ENOUGH.score && evidence >= ENOUGH.evidence)
    .filter(
      ({ shared }) =>
        shared.some((term) => ofCall.has(term)) && shared.some((term) => ofError.has(term) && weightOf(term) === 1),
    )
    .map(({ entry }) => entry);
}

/** The folders above the project are in every call, and say nothing of this one. */
function withoutFolders(text: string): string {
  return text.replace(/(?<![\w.])\/(?:[^\s/]+\/)+(?=[^\s/]+\/[^\s/]+\/[^\s/])/g, "");
}
