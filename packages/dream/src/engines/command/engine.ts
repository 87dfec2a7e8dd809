import type { Engine, EngineContext } from "../../domain/engine.ts";
import { DreamError } from "../../domain/errors.ts";
import type { Proposal } from "../../domain/proposal.ts";
import type { Snapshot } from "../../domain/snapshot.ts";
import { digestWeight } from "../../render/brief/digest.ts";

export interface CommandEngineOptions {
  /** The program and its arguments. No shell reads them. */
  command: readonly string[];
  /** For each batch. Ten minutes by default. */
  timeoutMs?: number;
  /** The program's whole environment. */
  env: Readonly<Record<string, string | undefined>>;
}

/** Characters of digest in one batch. */
const BATCH_LIMIT = 120_000;

/** Dreams with any program that reads a brief on stdin and prints a proposal. */
export function commandEngine({ command, timeoutMs = 600_000, env }: CommandEngineOptions): Engine {
  const [program, ...args] = command;
  if (!program) {
    throw new DreamError("invalid_option", "The command engine was given no command.", {
      hint: 'Name a program and its arguments, such as ["claude", "-p"].',
    });
  }
  if (env.BOTHOLOMEW_DREAMING) {
    throw new DreamError("dream_reentered", "This was started by a dream's own command, and would start it again.", {
      hint: "Remove the hook or script that runs a dream from inside that command.",
    });
  }
  return {
    name: "command",
    batch: { limit: BATCH_LIMIT, weigh: digestWeight },
    async propose(snapshot: Snapshot, context: EngineContext): Promise<Proposal> {
      const { askCommand } = await import("./ask.ts");
      return askCommand({ program, args, timeoutMs, env: { ...env, BOTHOLOMEW_DREAMING: "1" } }, snapshot, context);
    },
  };
}
