import type { EngineContext } from "../../domain/engine.ts";
import { DreamError } from "../../domain/errors.ts";
import { findAnswer } from "../../domain/find-answer.ts";
import { parseProposal } from "../../domain/parse-proposal.ts";
import type { Proposal } from "../../domain/proposal.ts";
import type { Snapshot } from "../../domain/snapshot.ts";
import { renderBrief } from "../../render/brief/brief.ts";
import { type Command, inScratchFolder, lastWords, runCommand } from "./run.ts";

export async function askCommand(command: Command, snapshot: Snapshot, context: EngineContext): Promise<Proposal> {
  const brief = await renderBrief(snapshot, context, `${snapshot.dream_id}-${snapshot.batch}`);
  context.progress(`Asking ${command.program}`);
  const { stdout, failure } = await inScratchFolder((folder) => runCommand(command, folder, brief, context.signal));
  if (failure) throw failure;
  const answer = findAnswer(stdout);
  if (answer === undefined) {
    throw new DreamError("no_proposal", `${command.program} printed no proposal${lastWords(stdout)}`, {
      hint: "The command must read a brief on stdin and print one JSON object. Try it on `botholomew dream brief`.",
    });
  }
  const { brief: _, ...proposal } = await parseProposal(answer);
  return proposal;
}
