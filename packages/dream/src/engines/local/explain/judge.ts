import type { Entry, KnowledgeReader } from "@botholomew/knowledge";
import { countThreads } from "../../../core/evidence.ts";
import type { Refusal } from "../../../core/refusal.ts";
import { notRefused } from "../../../verify/refusal-rule.ts";
import { KnownEntries } from "../deep/known.ts";
import { Cluster, Pool } from "../deep/pool.ts";
import { type Outcome, Proposer } from "../deep/proposer.ts";
import { rate } from "../deep/rank.ts";
import { assess, type Gates } from "../deep/signals.ts";
import { LEAST_RELEVANCE } from "../deep/suggest.ts";
import { isSameMessage, type Mention } from "../light/mention.ts";
import type { DropReason, Flaw } from "../light/statement.ts";
import type { ExplainedCandidate, ExplainedStatement } from "./explanation.ts";

/** Everything that a statement is judged against. */
export interface Setting extends Omit<Gates, "proposer"> {
  knowledge: KnowledgeReader;
  entries: Entry[];
  refusals: Refusal[];
  waiting: Cluster[];
  /** Mentions in the messages where the text was found, whether or not a dream has read them. */
  found: Mention[];
}

type Ruling = Pick<ExplainedStatement, "verdict" | "reason">;

/** Takes one statement through Deep, with the code that a dream uses, and keeps nothing. */
export async function judge(text: string, mention: Mention, setting: Setting): Promise<ExplainedStatement> {
  const { settings, patternDays } = setting;
  const { kind, content, explicit, citation } = mention;
  const proposer = new Proposer(new KnownEntries(setting.entries), setting.knowledge);
  const waiting = setting.waiting.map(({ last, citations }) => new Cluster(last, citations));
  const pool = new Pool(waiting, { days: patternDays, minRecallCount: settings.minRecallCount });
  for (const other of setting.found) pool.add(other);
  const cluster = pool.add(mention);
  const [rated = { cluster, echoes: [], relevance: 0 }] = rate([cluster], pool.clusters);
  const { citations, signals, score, gate } = assess(rated, { ...setting, proposer });
  // A candidate that passes the other gates, was read, and still waits can only have lost its place to better ones.
  const wasPassedOver = setting.waiting.some(
    (each) => isSameMessage(each.last.citation, citation) && each.citations.length === cluster.citations.length,
  );
  const missed = gate ?? (wasPassedOver || settings.maxCandidates === 0 ? "max_candidates" : null);
  const isExempt = explicit || proposer.bearsOnStore(mention);
  const isOutdated = proposer.match(mention)?.relation !== "repeats";
  const outcome = await proposer.record(mention);
  const candidate: ExplainedCandidate = {
    ...{ kind, content, logical_path: outcome.logical_path, explicit, signals, score },
    ...{ recall_count: citations.length, threads: countThreads(citations) },
    gate: isExempt || outcome.effect === "known" ? null : missed,
  };
  const ruling = candidate.gate
    ? atGate(candidate, mention, setting)
    : pastGates(mention, outcome, isOutdated, setting);
  return { text, stage: "deep", ...ruling, candidate };
}

function atGate(candidate: ExplainedCandidate, { flaw }: Mention, { settings, patternDays }: Setting): Ruling {
  const { gate, recall_count, score, signals } = candidate;
  const likelihood = `The classifier gives it ${Math.round(100 * signals.relevance)}%`;
  if (signals.relevance < LEAST_RELEVANCE)
    return { verdict: "dropped", reason: `${likelihood}, so it is only counted.` };
  const suggested = `${likelihood}, so it is suggested.`;
  if (flaw) return { verdict: "waiting", reason: `${suggested} ${REASONS[flaw]} It is never kept unasked.` };
  const said = recall_count === 1 ? "once" : `${recall_count} times`;
  const missed = {
    min_recall_count: `it has to be said ${settings.minRecallCount} times within ${patternDays} days, and was said ${said}`,
    promotion_threshold: `both its relevance and its score (${score.toFixed(2)}) must reach ${settings.promotionThreshold}`,
    max_candidates: `it has to be among the best ${settings.maxCandidates} candidates of its day`,
  }[gate ?? "max_candidates"];
  return { verdict: "waiting", reason: `${suggested} To be kept unasked, ${missed}.` };
}

function pastGates(mention: Mention, { effect, logical_path }: Outcome, isOutdated: boolean, setting: Setting): Ruling {
  const { content, citation } = mention;
  const texts = [logical_path ?? "", content];
  const refusal = notRefused(setting.refusals, {
    act: "fact",
    texts,
    evidence: [citation],
    humanAsOf: citation.said_at,
  });
  if (refusal && effect !== "known") return { verdict: "dropped", reason: refusal.detail };
  const entry = setting.entries.find((each) => each.logical_path === logical_path);
  const isGone = entry?.retired || (isOutdated && !isSameMessage(entry?.evidence.at(-1) ?? citation, citation));
  if (effect === "known" && mention.act === "state" && isGone)
    return {
      verdict: "dropped",
      reason: `It was stored, and has since been ${entry?.retired ? "retired" : "replaced"}.`,
    };
  const [verdict, reason] = EFFECTS[effect];
  return { verdict, reason };
}

export const REASONS: Record<DropReason | Flaw | "origin", string> = {
  question: "It is a question.",
  hypothetical: "It is a supposition, a joke or part of a role play.",
  vague: "It names nothing in particular.",
  fragment: "It leans on the rest of the conversation, and would make no sense alone.",
  errand: 'It asks for one thing to be done, and does not say "always" or "from now on".',
  remark: "It was said in the midst of work, and is not worded as a rule, a decision or a preference.",
  temporary: "It is meant only for the task or the conversation at hand.",
  pasted: "It seems to be code, a log, quoted text or part of a document.",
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
  waits: ["waiting", "It may end a stored entry, which is for a person to decide. It waits for review."],
  superseded: ["dropped", "Something newer has been said on this subject."],
  echo: ["dropped", "An agent's note cannot add to this entry, or overrule it."],
  unmatched: ["dropped", "It does not certainly end any one entry."],
};
