import type { KnowledgeReader } from "@botholomew/knowledge";
import type { Refusal } from "../../../core/refusal.ts";
import { notRefused } from "../../../verify/refusal-rule.ts";
import { noveltyOf } from "../deep/novelty.ts";
import { Paraphrases } from "../deep/paraphrases.ts";
import { Cluster, Pool } from "../deep/pool.ts";
import { LEAST_RELEVANCE, skipsGates } from "../deep/promote.ts";
import { type Outcome, Proposer } from "../deep/proposer.ts";
import { rateAlone, rateRepeats, recall } from "../deep/rate.ts";
import { assess } from "../deep/signals.ts";
import { SubjectIndex } from "../deep/subjects.ts";
import type { Vectors } from "../deep/vectors.ts";
import { countThreads, isSameMessage, type Mention } from "../light/mention.ts";
import type { DropReason } from "../light/statement.ts";
import { saysTheSame } from "../meaning/compare.ts";
import type { Settings } from "../options.ts";
import type { ExplainedCandidate, ExplainedStatement } from "./explanation.ts";

/** Everything that a statement is judged against. */
export interface Court {
  knowledge: KnowledgeReader;
  settings: Settings;
  patternDays: number;
  memory: string;
  refusals: Refusal[];
  vectors: Vectors;
  waiting: Cluster[];
  /** Mentions in the messages where the text was found, whether or not a dream has read them. */
  found: Mention[];
}

type Ruling = Pick<ExplainedStatement, "verdict" | "reason">;

/** Takes one statement through Deep, with the code that a dream uses, and keeps nothing. */
export async function judge(text: string, mention: Mention, court: Court): Promise<ExplainedStatement> {
  const { settings, patternDays, vectors } = court;
  const { statement, meaning, citation } = mention;
  const subjects = new SubjectIndex(court.knowledge);
  const draft = { knowledge: court.knowledge, add: async () => [] };
  const proposer = new Proposer(subjects, draft, new Paraphrases(subjects, vectors));
  const waiting = court.waiting.map(({ last, citations }) => new Cluster(last, citations));
  const pool = new Pool(waiting, { days: patternDays, minRecallCount: settings.minRecallCount });
  await rateAlone([mention, ...court.found], vectors);
  for (const other of court.found) pool.add(other);
  const cluster = pool.add(mention);
  const [rated = { remark: cluster, echoes: [], relevance: 0 }] = await rateRepeats([cluster], pool.clusters, vectors);
  const recalled = recall(rated, patternDays);
  const assessment = assess(recalled, await noveltyOf(meaning, subjects, court.memory), settings);
  // A candidate that passes the other gates, was read, and still waits can only have lost its place to better ones.
  const wasPassedOver = court.waiting.some(
    ({ last, citations }) => isSameMessage(last.citation, citation) && citations.length === cluster.citations.length,
  );
  const missed = assessment.gate ?? (wasPassedOver || settings.maxCandidates === 0 ? "max_candidates" : null);
  const isExempt = await skipsGates(mention, { subjects, proposer });
  const outcome = await proposer.record(mention);
  const candidate: ExplainedCandidate = {
    kind: statement.kind,
    content: statement.content,
    logical_path: outcome.logical_path,
    explicit: statement.explicit,
    recall_count: recalled.citations.length,
    threads: countThreads(recalled.citations),
    ...assessment,
    gate: isExempt || outcome.effect === "known" ? null : missed,
  };
  const { verdict, reason } = candidate.gate ? atGate(candidate, court) : await pastGates(mention, outcome, court);
  return { text, stage: "deep", verdict, reason: `It is ${statement.cue}. ${reason}`, candidate };
}

function atGate({ gate, recall_count, score, signals }: ExplainedCandidate, { settings, patternDays }: Court): Ruling {
  const likelihood = `The classifier gives it ${Math.round(100 * signals.relevance)}%`;
  if (signals.relevance < LEAST_RELEVANCE)
    return { verdict: "dropped", reason: `${likelihood}, so it is only counted.` };
  const said = recall_count === 1 ? "once" : `${recall_count} times`;
  const missed = {
    min_recall_count: `it has to be said ${settings.minRecallCount} times within ${patternDays} days, and was said ${said}`,
    promotion_threshold: `it must make sense alone, with both its relevance and its score (${score.toFixed(2)}) at ${settings.promotionThreshold}`,
    max_candidates: `it has to be among the best ${settings.maxCandidates} candidates of its day`,
  }[gate ?? "max_candidates"];
  return { verdict: "waiting", reason: `${likelihood}, so it is suggested. To be kept unasked, ${missed}.` };
}

async function pastGates(mention: Mention, { effect, logical_path }: Outcome, court: Court): Promise<Ruling> {
  const { statement, meaning, citation } = mention;
  const path = logical_path ?? "";
  const texts = [path, statement.content];
  const refusal = notRefused(court.refusals, { act: "fact", texts, evidence: [citation], humanAsOf: citation.said_at });
  if (refusal && effect !== "known") return { verdict: "dropped", reason: refusal.detail };
  const { item } = await new SubjectIndex(court.knowledge).place(meaning);
  if (effect === "known" && item && (item.retired || !saysTheSame(item.meaning, meaning))) {
    return {
      verdict: "dropped",
      reason: `It was stored, and has since been ${item.retired ? "retired" : "replaced"}.`,
    };
  }
  const [verdict, reason] = EFFECTS[effect];
  return { verdict, reason };
}

export const DROPPED: Record<DropReason | "origin", string> = {
  question: "It is a question.",
  hypothetical: "It is a supposition, a joke or part of a role play.",
  vague: "It names nothing in particular.",
  dangling: 'It leans on a word such as "it" or "this", and would make no sense alone.',
  pasted: "It is code, a log, quoted text or part of a long document.",
  secret: "It holds a secret, which is never stored.",
  unlikely: 'It does not read as a lasting preference, rule, decision, goal or fact. To keep it, say "Remember that…".',
  origin: "No person said it. The words of the assistant, of tools and of scheduled prompts are not evidence.",
};

const EFFECTS: Record<Outcome["effect"], [verdict: ExplainedStatement["verdict"], reason: string]> = {
  known: ["kept", "The entry cites this message."],
  reinforced: ["kept", "The entry says the same, and saying it again adds evidence."],
  stored: ["accepted", "A dream that reads it stores a new entry."],
  updated: ["accepted", "A dream that reads it writes the entry's next version."],
  retired: ["accepted", "A dream that reads it retires the entry."],
  finished: ["accepted", "A dream that reads it marks the goal as done."],
  superseded: ["dropped", "Something newer has been said on this subject."],
  echo: ["dropped", "An agent's note cannot add to this entry, or overrule it."],
  unmatched: ["dropped", "No current entry is ended by it."],
};
