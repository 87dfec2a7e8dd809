import type { ProposedFact, ProposedTheme } from "../../../domain/proposal.ts";
import type { Cluster } from "../deep/pool.ts";
import type { Touched } from "../deep/proposer.ts";
import { slugOf } from "../deep/subjects.ts";
import { byTime, countThreads, type DatedCitation, daysBetween, undated } from "../light/mention.ts";
import { readMessage } from "../light/read.ts";
import { saysTheSame } from "../meaning/compare.ts";
import { meaningOf } from "../meaning/meaning.ts";
import { MOST_CITATIONS, type Recurrence } from "./recurrences.ts";

export interface Pattern extends Recurrence {
  /** The file name of the insight that it would make. */
  name: string;
}

const TITLE_WORDS = /^(?:the|an?|user|assistant|to|with|in|their|them|keeps|often|tool|failing|has|been)$/;

/** Rules and corrections that had to be given in more than one thread. */
export function repeatedCorrections(touched: Touched[], waiting: readonly Cluster[], days: number): Pattern[] {
  const stored = touched.map(({ item }) => ({
    ...item,
    citations: item.kind === "instruction" ? restatements(item, days) : [],
  }));
  const unstored = waiting.map(({ last, citations }) => ({ ...last.statement, meaning: last.meaning, citations }));
  return [...stored, ...unstored]
    .filter(({ kind, citations }) => kind === "instruction" && countThreads(citations) >= 2)
    .map(({ content, meaning, citations }) => ({
      key: meaning.subject,
      title: `The user keeps having to repeat this: ${content}`,
      name: slugOf(["repeats", ...meaning.name]),
      citations: [...new Map(citations.map((cited) => [cited.thread_id, cited])).values()],
    }));
}

/** Those seen in enough threads, most widespread first. */
export function widespread(recurrences: Recurrence[], threads: number): Pattern[] {
  const common = recurrences.filter(({ citations }) => countThreads(citations) >= threads);
  return [...new Map(common.map((each) => [each.key, each])).values()]
    .sort((a, b) => countThreads(b.citations) - countThreads(a.citations))
    .map((each) => ({
      ...each,
      name: slugOf(
        each.title
          .toLowerCase()
          .split(/[ .]/)
          .filter((word) => !TITLE_WORDS.test(word)),
      ),
    }));
}

export function asTheme({ title, citations }: Pattern): ProposedTheme {
  return { title, evidence: citations.map(undated) };
}

export function asInsight({ name, title, citations }: Pattern): ProposedFact {
  return { logical_path: `insights/${name}.md`, kind: "insight", content: title, evidence: citations.map(undated) };
}

/** An entry's evidence spans its versions, and a rule that was changed was not repeated. */
function restatements({ evidence, as_of, meaning }: Touched["item"], days: number): DatedCitation[] {
  const recent = evidence
    .filter(({ said_at }) => daysBetween(said_at, as_of) <= days)
    .sort(byTime)
    .slice(-MOST_CITATIONS);
  if (recent.length < 2) return [];
  return recent.filter(({ quote, said_at }) =>
    readMessage(quote, said_at).some(
      ({ result }) => typeof result !== "string" && saysTheSame(meaningOf(result.kind, result.content), meaning),
    ),
  );
}
