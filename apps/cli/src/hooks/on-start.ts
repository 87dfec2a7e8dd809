import { give } from "./give.ts";
import { clearGiven } from "./given.ts";
import { type Handler, withConfig } from "./handler.ts";

/** A conversation or a subagent starts, or has been compacted. It gets the standing rules and lessons. */
export const onStart: Handler = withConfig(async (context, config) => {
  if (context.call.isEmptied) clearGiven(context.call.conversation);
  return give(context, config, { maxCharacters: config.hook_max_characters });
});
