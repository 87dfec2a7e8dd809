import { type Call, mayHold, parseGuardedCall } from "@botholomew/dream/internal";
import { readGuardCache } from "./guard-cache.ts";
import type { Handler, HookContext, HookResult } from "./handler.ts";
import { listReached } from "./reached.ts";

interface Answer extends HookResult {
  /** Whether one of the project's own guards may match the call. */
  isNear?: boolean;
}

/**
 * The agent is about to call a tool, or to end its turn. This runs before every call, so until some guard may match, it
 * reads one file for each project that the call works in, and loads nothing more.
 */
export const onCall: Handler = async (context) => {
  const { call, project } = context;
  const { tool_name, tool_input } = call.input;
  const made = parseGuardedCall(
    call.occasion === "stop" ? "stop" : { tool: String(tool_name), input: tool_input },
    call.cwd,
  );
  const { isNear = false, ...result } = await askGuards(context, made, true);
  if (result.hold) return result;
  const own =
    made.line.includes("botholomew") && (await import("./own-commands.ts")).holdOwnCommand(context, made.line);
  if (own) return own;
  for (const other of await listReached(made, project, isNear)) {
    const { isNear: _, ...theirs } = await askGuards({ call, project: other }, made, false);
    if (theirs.hold) return theirs;
  }
  return result;
};

/** The user's guards are in every project's list, and are asked only with those of the conversation's own project. */
async function askGuards(context: HookContext, made: Call, isOwn: boolean): Promise<Answer> {
  const { call, project } = context;
  const cache = readGuardCache(project) ?? (await (await import("./guard-refresh.ts")).refreshGuardCache(project));
  const today = new Date().toISOString().slice(0, 10);
  const rules = cache.rules.filter(({ expires }) => (expires ?? today) >= today);
  const near = rules.filter(
    ({ guard, scope }) => (isOwn || scope !== "user") && mayHold(guard, made, project.worktreeDir),
  );
  if ((call.occasion === "stop" ? rules : near).length === 0) return { note: "" };
  const result = await (await import("./hold.ts")).holdCall(context, made, { near, all: rules, isOwn });
  const isNear = near.some(({ scope }) => scope !== "user");
  return { ...result, message: cache.messages ? result.message : undefined, isNear };
}
