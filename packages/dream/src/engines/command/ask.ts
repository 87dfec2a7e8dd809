import type { EngineContext } from "../../core/engine.ts";
import { DreamError } from "../../core/errors.ts";
import type { Proposal } from "../../core/proposal.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { renderBrief } from "../../distill/brief/brief.ts";
import { parseAnswer } from "../model/parse-answer.ts";
import { type Command, inScratchFolder, lastWords, runCommand } from "./run.ts";

export async function askCommand(command: Command, snapshot: Snapshot, context: EngineContext): Promise<Proposal> {
  const brief = await renderBrief(snapshot, context, `${snapshot.dream_id}-${snapshot.batch}`);
  context.progress(`Asking ${command.program}`);
  const { stdout, failure } = await inScratchFolder((folder) => runCommand(command, folder, brief, context.signal));
  if (failure) throw failure;
  const proposal = await parseAnswer(stdout);
  if (proposal) return proposal;
  throw new DreamError("no_proposal", `${command.program} printed no proposal${lastWords(stdout)}`, {
    hint: "The command must read a brief on stdin and print one JSON object. Try it on `botholomew dream brief`.",
  });
}
