import type { EngineContext } from "../../core/engine.ts";
import type { Proposal } from "../../core/proposal.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { renderMaterial } from "../../distill/brief/brief.ts";
import { ANSWER_WITH_TOOLS, INSTRUCTIONS, MODE_INSTRUCTIONS } from "../../distill/brief/instructions.ts";
import { knowledgeTools } from "../../tools/knowledge.ts";
import { runToolLoop, type ToolLoopEvent } from "../../tools/loop.ts";
import { promptReadTool } from "../../tools/prompts.ts";
import { threadTools } from "../../tools/threads.ts";
import { CITING_EVIDENCE, guardTool, themeTool, writingTools } from "../../tools/writing.ts";
import { joinProposals } from "./corrections.ts";
import { type ModelSetting, withinLimits } from "./limits.ts";
import { parseEnding } from "./parse-answer.ts";
import { collectSubmissions } from "./submissions.ts";

/** One conversation with the model about one batch. Its system prompt is the same for every batch, and so is cached. */
export async function dreamBatch(
  { model, limits, room }: ModelSetting,
  snapshot: Snapshot,
  context: EngineContext,
): Promise<Proposal> {
  const draft = context.draft();
  const submissions = collectSubmissions(draft);
  context.progress(`Asking ${model.id}`);
  const { text } = await runToolLoop({
    model: withinLimits(model, limits, context),
    system: [INSTRUCTIONS, MODE_INSTRUCTIONS[snapshot.mode], ANSWER_WITH_TOOLS].join("\n\n"),
    turns: [{ role: "user", text: await renderMaterial(snapshot, context, room) }],
    tools: [
      ...threadTools(context.threads, (): Date => new Date(snapshot.now)),
      ...knowledgeTools(draft.knowledge),
      promptReadTool((): Snapshot["prompts"] => snapshot.prompts),
      ...writingTools(submissions.submit, CITING_EVIDENCE),
      guardTool(submissions.submit),
      themeTool(submissions.submit),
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
  const staged = submissions.proposal();
  return joinProposals([staged, await parseEnding(text, Object.values(staged).flat().length > 0)]);
}
