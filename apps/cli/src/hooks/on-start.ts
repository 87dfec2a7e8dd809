import { takeNotice } from "../pass/notice.ts";
import { waitForPass } from "../pass/start.ts";
import { give } from "./give.ts";
import { clearGiven } from "./given.ts";
import { type Handler, withConfig } from "./handler.ts";

/** A conversation or a subagent starts, or has been compacted. It gets the standing rules and lessons. */
export const onStart: Handler = withConfig(async (context, config) => {
  const { call, project } = context;
  if (call.isEmptied) clearGiven(call.conversation);
  if (!call.subagent) await waitForPass(project.id);
  const given = await give(context, config, { maxCharacters: config.hook_max_characters });
  const notice = call.subagent ? undefined : takeNotice(project.id);
  return { ...given, message: [notice, given.message].filter(Boolean).join("\n") };
});
