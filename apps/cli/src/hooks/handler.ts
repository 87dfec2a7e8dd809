import type { HookAnswer, HookCall } from "@botholomew/hosts";
import { type Config, readConfig } from "../config/read.ts";
import type { FoundProject } from "../projects/registered.ts";

export interface HookContext {
  call: HookCall;
  project: FoundProject;
}

/** What a handler says to the agent and the person. Its `note` is for the log, and holds no prompt or memory. With "", nothing is logged. */
export interface HookResult extends HookAnswer {
  note: string;
}

export type Handler = (context: HookContext) => Promise<HookResult>;

/** A handler that needs the project's settings, and does nothing where they turn hooks off. */
export function withConfig(handle: (context: HookContext, config: Config) => Promise<HookResult>): Handler {
  return async (context) => {
    const config = readConfig(context.project.filesDir);
    return config.hook_enabled ? handle(context, config) : { note: "hook_enabled is false." };
  };
}
