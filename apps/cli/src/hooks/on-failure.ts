import { failureOf } from "@botholomew/hosts";
import { give } from "./give.ts";
import { type Handler, withConfig } from "./handler.ts";

/** A tool call has ended, perhaps badly. A failure gets the lessons that fit it. */
export const onFailure: Handler = withConfig(async (context, config) => {
  const failure = failureOf(context.call);
  return failure ? give(context, config, { failure }) : { note: "The call did not fail." };
});
