import type { EngineContext } from "../../core/engine.ts";
import type { Proposal } from "../../core/proposal.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { renderMaterial } from "../../distill/brief/brief.ts";
import { ANSWER_WITH_TOOLS, INSTRUCTIONS, MODE_INSTRUCTIONS } from "../../distill/brief/instructions.ts";
import { knowledgeTools } from "../../tools/knowledge.ts";
import { runToolLoop, type ToolLoopEvent } from "../../tools/loop.ts";
import type { ToolResult } from "../../tools/model.ts";
import { promptReadTool } from "../../tools/prompts.ts";
import { threadTools } from "../../tools/threads.ts";
import { success } from "../../tools/tool.ts";
import { type Change, guardTool, refusal, themeTool, writingTools } from "../../tools/writing.ts";
import { joinProposals } from "./corrections.ts";
import { type ModelSetting, withinLimits } from "./limits.ts";
import { parseEnding } from "./parse-answer.ts";

/** One conversation with the model about one batch. Its system prompt is the same for every batch, and so is cached. */
export async function dreamBatch(
  { model, limits, room }: ModelSetting,
  snapshot: Snapshot,
  context: EngineContext,
): Promise<Proposal> {
  const draft = context.draft();
  const accepted: Change[] = [];
  let refused: Change[] = [];

  async function submit(change: Change): Promise<ToolResult> {
    const same = (other: Change): boolean => JSON.stringify(other.proposal) === JSON.stringify(change.proposal);
    if (accepted.some(same)) return success(`${change.target} is already staged.`);
    const rejections = await draft.add(change.proposal);
    refused = refused.filter((earlier: Change): boolean => !isRetry(change, earlier));
    (rejections.length === 0 ? accepted : refused).push(change);
    return rejections.length > 0 ? refusal(change, rejections) : success(`Staged ${change.target}.`);
  }

  context.progress(`Asking ${model.id}`);
  const { text } = await runToolLoop({
    model: withinLimits(model, limits, context),
    system: [INSTRUCTIONS, MODE_INSTRUCTIONS[snapshot.mode], ANSWER_WITH_TOOLS].join("\n\n"),
    turns: [{ role: "user", text: await renderMaterial(snapshot, context, room) }],
    tools: [
      ...threadTools(context.threads, (): Date => new Date(snapshot.now)),
      ...knowledgeTools(draft.knowledge),
      promptReadTool((): Snapshot["prompts"] => snapshot.prompts),
      ...writingTools(submit),
      guardTool(submit),
      themeTool(submit),
    ],
    // The dream's own limit is met first, and names itself.
    maxTurns: limits.maxTurns + 1,
    signal: context.signal,
    onEvent(event: ToolLoopEvent): void {
      if (event.type !== "tool_result") return;
      const summary = event.result.content.startsWith("{") ? "" : `: ${event.result.content.split("\n")[0]}`;
      context.progress(`${event.call.name}${summary}`);
    },
  });
  // What was refused and never corrected is proposed too, so that the report lists it.
  const staged = joinProposals([...accepted, ...refused].map((change) => change.proposal));
  return joinProposals([staged, await parseEnding(text, Object.values(staged).flat().length > 0)]);
}

function isRetry(change: Change, earlier: Change): boolean {
  if (change.type !== earlier.type) return false;
  const content = change.proposal.facts?.[0]?.content;
  return (
    change.target === earlier.target || (content !== undefined && content === earlier.proposal.facts?.[0]?.content)
  );
}
