import type { HookAnswer, HookCall } from "@botholomew/hosts";
import { type Config, readConfig } from "../config/read.ts";
import type { CliError } from "../errors.ts";
import type { FoundProject } from "../projects/registered.ts";

export interface HookContext {
  call: HookCall;
  project: FoundProject;
}

/** What a handler says to the agent and the person. Its `note` is for the log, and holds no prompt or memory. With "", nothing is logged. */
export interface HookResult extends HookAnswer {
  note: string;
  /** A mistake in the settings, in spite of which it answered. */
  fault?: CliError;
}

export type Handler = (context: HookContext) => Promise<HookResult>;

/** A handler that needs the project's settings, and does nothing where they turn hooks off. */
export function withConfig(handle: (context: HookContext, config: Config) => Promise<HookResult>): Handler {
  return async (context) => {
    const { fault, ...config } = readHookConfig(context.project);
    return config.hook_enabled ? { ...(await handle(context, config)), fault } : { note: "hook_enabled is false." };
  };
}

/** Rules and guards hold in spite of a mistake in the settings. Nothing is learned, since they may have forbidden that. */
export function readHookConfig({ filesDir }: FoundProject): Config & Pick<HookResult, "fault"> {
  const faults: CliError[] = [];
  const config = readConfig(filesDir, (fault) => faults.push(fault));
  return { ...config, hook_learning: config.hook_learning && faults.length === 0, fault: faults[0] };
}
