import { failureOf } from "@botholomew/hosts";
import { giveRecalled } from "./give-recalled.ts";
import { type Handler, withConfig } from "./handler.ts";

/** A tool call has ended, perhaps badly. A failure gets the lessons that fit it, or else what worked before. */
export const onFailure: Handler = withConfig(async (context, config) => {
  const failure = failureOf(context.call);
  return failure ? giveRecalled(context, config, { failure }) : { note: "The call did not fail." };
});
