import type { KnowledgeReader } from "@botholomew/knowledge";
import type { Refusal } from "../../domain/refusals.ts";
import { noveltyOf } from "../../engines/local/deep/novelty.ts";
import { type Cluster, Pool } from "../../engines/local/deep/pool.ts";
import { skipsGates } from "../../engines/local/deep/promote.ts";
import { type Outcome, Proposer } from "../../engines/local/deep/proposer.ts";
import { assess } from "../../engines/local/deep/signals.ts";
import { SubjectIndex } from "../../engines/local/deep/subjects.ts";
import type { DropReason } from "../../engines/local/frames/statement.ts";
import { countThreads, daysBetween, isSameMessage, type Mention } from "../../engines/local/light/mention.ts";
import { saysTheSame } from "../../engines/local/meaning/compare.ts";
import type { Settings } from "../../engines/local/options.ts";
import { notRefused } from "../../verify/refusal-rule.ts";
import type { ExplainedCandidate, ExplainedStatement } from "./explanation.ts";

/** Everything that a statement is judged against. */
export interface Court {
  knowledge: KnowledgeReader;
  settings: Settings;
  patternDays: number;
  now: string;
  memory: string;
  refusals: Refusal[];
  waiting: Cluster[];
  /** Mentions in the messages where the text was found, whether or not a dream has read them. */
  found: Mention[];
}

type Ruling = Pick<ExplainedStatement, "verdict" | "reason">;

/** Takes one statement through Deep, with the code that a dream uses, and keeps nothing. */
export async function judge(text: string, mention: Mention, court: Court): Promise<ExplainedStatement> {
  const { settings, patternDays } = court;
  const { statement, meaning, citation } = mention;
  const subjects = new SubjectIndex(court.knowledge);
  const proposer = new Proposer(subjects, { knowledge: court.knowledge, add: async () => [] });
  const pool = new Pool(structuredClone(court.waiting), { days: patternDays, minRecallCount: settings.minRecallCount });
  for (const other of court.found) if (saysTheSame(other.meaning, meaning)) pool.add(other);
  const cluster = pool.add(mention);
  const assessment = assess(cluster, await noveltyOf(meaning, subjects, court.memory), settings);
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
    recall_count: cluster.citations.length,
    threads: countThreads(cluster.citations),
    ...assessment,
    gate: isExempt || outcome.effect === "known" ? null : missed,
  };
  const { verdict, reason } = candidate.gate
    ? atGate(candidate, cluster, court)
    : await pastGates(mention, outcome, court);
  return { text, stage: "deep", verdict, reason: `It is ${statement.cue}. ${reason}`, candidate };
}

function atGate({ gate, recall_count, score }: ExplainedCandidate, { last }: Cluster, court: Court): Ruling {
  const { settings, patternDays, now } = court;
  const said = recall_count === 1 ? "once" : `${recall_count} times`;
  const missed = {
    min_recall_count: `It has to be said ${settings.minRecallCount} times within ${patternDays} days, and was said ${said}.`,
    promotion_threshold: `Its score of ${score.toFixed(2)} is under the threshold of ${settings.promotionThreshold}.`,
    max_candidates: `Only the best ${settings.maxCandidates} candidates of a day are promoted.`,
  }[gate ?? "max_candidates"];
  const isOver = daysBetween(last.citation.said_at, now) > patternDays;
  return isOver
    ? { verdict: "dropped", reason: `${missed} Its wait is over.` }
    : { verdict: "waiting", reason: missed };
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
  request: "It is a request for the task in hand.",
  hypothetical: "It is a supposition, a joke or part of a role play.",
  this_time: "It holds only for this occasion.",
  vague: "It names nothing in particular.",
  dangling: 'It leans on a word such as "it" or "this", and would make no sense alone.',
  pasted: "It is code, a log, quoted text or part of a long document.",
  secret: "It holds a secret, which is never stored.",
  no_cue: 'Nothing marks it as a preference, rule, decision, goal or lasting fact. To keep it, say "Remember that…".',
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
