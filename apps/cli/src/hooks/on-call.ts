import { mayHold, parseGuardedCall } from "@botholomew/dream/internal";
import { readGuardCache } from "./guard-cache.ts";
import type { Handler, HookResult } from "./handler.ts";

/**
 * The agent is about to call a tool, or to end its turn. This runs before every call, so until some guard may match, it
 * reads one file and loads nothing more.
 */
export const onCall: Handler = async (context) => {
  const { call, project } = context;
  const cache = readGuardCache(project) ?? (await (await import("./guard-refresh.ts")).refreshGuardCache(project));
  const today = new Date().toISOString().slice(0, 10);
  const rules = cache.rules.filter(({ expires }) => (expires ?? today) >= today);
  const { tool_name, tool_input } = call.input;
  const made = parseGuardedCall(
    call.occasion === "stop" ? "stop" : { tool: String(tool_name), input: tool_input },
    call.cwd,
  );
  const near = rules.filter(({ guard }) => mayHold(guard, made, project.worktreeDir));
  const mayBeHeld = call.occasion === "stop" ? rules.length > 0 : near.length > 0;
  const result: HookResult = mayBeHeld
    ? await (await import("./hold.ts")).holdCall(context, made, near, rules)
    : { note: "" };
  const own =
    !result.hold && made.line.includes("botholomew")
      ? (await import("./own-commands.ts")).holdOwnCommand(context, made.line)
      : undefined;
  return own ?? (cache.messages ? result : { ...result, message: undefined });
};
