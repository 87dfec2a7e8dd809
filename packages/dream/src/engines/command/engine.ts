import type { Engine, EngineContext } from "../../core/engine.ts";
import { DreamError } from "../../core/errors.ts";
import type { Proposal } from "../../core/proposal.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { digestWeigher } from "../../distill/brief/weight.ts";
import { dreamingEnvironment } from "./environment.ts";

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
  const setting = { program, args, timeoutMs, env: dreamingEnvironment(env) };
  return {
    name: "command",
    batch: { limit: BATCH_LIMIT, weigh: digestWeigher() },
    async propose(snapshot: Snapshot, context: EngineContext): Promise<Proposal> {
      const { askCommand } = await import("./ask.ts");
      return askCommand(setting, snapshot, context);
    },
  };
}
