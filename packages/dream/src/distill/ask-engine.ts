import type { Candidate, Engine, EngineContext, ProposalDraft, Usage } from "../core/engine.ts";
import type { Proposal } from "../core/proposal.ts";
import { tally } from "../core/ranges.ts";
import type { Signal } from "../core/signal.ts";
import type { SnapshotThread } from "../core/snapshot.ts";
import type { DreamOperation } from "../project/operation.ts";
import { messagesOf, snapshotOf } from "../recall/batches.ts";
import type { Answer } from "./answers.ts";
import type { Draft } from "./draft.ts";
import { withLessonsAtHome } from "./lessons.ts";
import { parseProposal } from "./parse-proposal.ts";

export interface Question
  extends Pick<EngineContext, "threads" | "memory" | "instructions" | "waiting" | "suggestions"> {
  batch: SnapshotThread[];
  signals: Signal[];
  number: number;
}

/** Shows one batch to the engine. */
export async function askEngine(
  run: DreamOperation,
  engine: Engine,
  draft: Draft,
  { batch, signals, number, ...given }: Question,
): Promise<Answer> {
  const { observer } = run;
  const forks: Draft[] = [];
  let waiting: Candidate[] | null = null;
  const read = async (answer: unknown): Promise<Proposal> => withLessonsAtHome(await parseProposal(answer), signals);
  const fork = (): ProposalDraft => {
    const copy = draft.fork();
    forks.push(copy);
    return { knowledge: copy.staged.withTeam, add: async (items) => copy.add(await read(items), batch) };
  };
  const context: EngineContext = {
    ...given,
    signal: observer.signal,
    knowledge: draft.staged.withTeam,
    userEntries: await draft.user.list(),
    written: draft.staged.writes.map(({ logical_path }) => logical_path),
    embedder: run.project.embedder,
    promptEdits: draft.accepted.edits.length,
    get usage() {
      return run.usage;
    },
    wait: (candidates) => {
      waiting = structuredClone(candidates);
    },
    check: (proposal) => fork().add(proposal),
    draft: fork,
    spend: (usage) => {
      run.usage = addUsage(run.usage, usage);
      run.onSpend?.();
    },
    progress: observer.progress,
    warn: observer.warn,
  };
  const { messages } = tally(messagesOf(batch));
  if (messages > 0) observer.progress(`Batch ${number}: ${messages} message${messages === 1 ? "" : "s"}`);
  try {
    const answer = await engine.propose(
      snapshotOf(run, { threads: batch, signals }, draft.staged.prompts, number),
      context,
    );
    return { proposal: await read(answer), waiting };
  } finally {
    for (const { staged } of forks) await staged.close();
  }
}

function addUsage(total: Usage, more: Usage): Usage {
  return {
    model: more.model ?? total.model,
    requests: total.requests + more.requests,
    input_tokens: total.input_tokens + more.input_tokens,
    output_tokens: total.output_tokens + more.output_tokens,
    cache_read_tokens: total.cache_read_tokens + more.cache_read_tokens,
    cache_write_tokens: total.cache_write_tokens + more.cache_write_tokens,
    cost_usd: total.cost_usd === null || more.cost_usd === null ? null : total.cost_usd + more.cost_usd,
  };
}
