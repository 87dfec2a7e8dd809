import type { ProposalDraft } from "../../core/engine.ts";
import type { Proposal } from "../../core/proposal.ts";
import type { ToolResult } from "../../tools/model.ts";
import { type Change, refusal, type Submit } from "../../tools/writing.ts";
import { joinProposals } from "./corrections.ts";

export interface Submissions {
  submit: Submit;
  /** What was accepted, then what was refused and never corrected, so that the report lists that too. */
  proposal(): Proposal;
}

/** Collects a model's items, and tells it the verdict on each. */
export function collectSubmissions(draft: ProposalDraft): Submissions {
  const accepted: Change[] = [];
  let refused: Change[] = [];

  async function submit(change: Change): Promise<ToolResult> {
    const same = (other: Change): boolean => JSON.stringify(other.proposal) === JSON.stringify(change.proposal);
    if (accepted.some(same)) return { content: `${change.target} is already staged.`, isError: false };
    const rejections = await draft.add(change.proposal);
    refused = refused.filter((earlier: Change): boolean => !isRetry(change, earlier));
    (rejections.length === 0 ? accepted : refused).push(change);
    return rejections.length === 0
      ? { content: `Staged ${change.target}.`, isError: false }
      : refusal(change, rejections);
  }

  return {
    submit,
    proposal: (): Proposal => joinProposals([...accepted, ...refused].map((change) => change.proposal)),
  };
}

function isRetry(change: Change, earlier: Change): boolean {
  if (change.type !== earlier.type) return false;
  const content = change.proposal.facts?.[0]?.content;
  return (
    change.target === earlier.target || (content !== undefined && content === earlier.proposal.facts?.[0]?.content)
  );
}
