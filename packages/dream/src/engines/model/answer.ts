import { messageOf } from "@botholomew/base";
import type { EngineContext } from "../../core/engine.ts";
import { DreamError } from "../../core/errors.ts";
import type { Proposal } from "../../core/proposal.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { renderBrief, renderCorrection } from "../../distill/brief/brief.ts";
import { ANSWER_AGAIN, ANSWERER } from "../../distill/brief/instructions.ts";
import { runToolLoop } from "../../tools/loop.ts";
import { modelFailure } from "../../tools/model-failures.ts";
import { listCorrectable, withCorrections } from "./corrections.ts";
import { type ModelSetting, withinLimits } from "./limits.ts";
import { parseAnswer } from "./parse-answer.ts";

/** Has a model answer a brief. It gets one more try: at an answer that cannot be read, or at the items refused. */
export async function answerBatch(
  setting: ModelSetting,
  snapshot: Snapshot,
  context: EngineContext,
): Promise<Proposal> {
  const { model, limits, room } = setting;
  const id = `${snapshot.dream_id}-${snapshot.batch}`;
  const ask = async (text: string): Promise<string> => {
    const request = { system: ANSWERER, tools: [], maxTurns: 1, signal: context.signal };
    const turns = [{ role: "user" as const, text }];
    return (await runToolLoop({ ...request, model: withinLimits(model, limits, context), turns })).text;
  };
  const read = async (text: string): Promise<Proposal> =>
    (await parseAnswer(text)) ?? Promise.reject(modelFailure("no_proposal", text.slice(-300)));
  context.progress(`Asking ${model.id}`);
  const brief = await renderBrief(snapshot, context, id, room);
  const proposal = await read(await ask(brief)).catch((error: unknown) => {
    if (error instanceof DreamError) return error;
    throw error;
  });
  if (proposal instanceof DreamError) return read(await ask(`${brief}\n\n${ANSWER_AGAIN} ${proposal.message}`));

  const refused = listCorrectable(proposal, await context.check(proposal));
  if (refused.length === 0) return proposal;
  context.progress(`Asking ${model.id} to correct what was refused`);
  try {
    return withCorrections(proposal, refused, await read(await ask(renderCorrection(snapshot, refused, id, room))));
  } catch (error) {
    context.signal.throwIfAborted();
    context.warn(`The refused items were not corrected: ${messageOf(error)}`);
    return proposal;
  }
}
