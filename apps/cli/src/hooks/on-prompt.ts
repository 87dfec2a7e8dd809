import { mayAskToKeep } from "@botholomew/dream/internal";
import { promptOf } from "@botholomew/hosts";
import { learnsAfterConversations, startPass } from "../pass/start.ts";
import { giveRecalled } from "./give-recalled.ts";
import { type Handler, withConfig } from "./handler.ts";

/** The person has sent a prompt. It gets the few memories that bear on it, and perhaps a passage. */
export const onPrompt: Handler = withConfig(async (context, config) => {
  const prompt = promptOf(context.call);
  if (!prompt) return { note: "No person typed this prompt." };
  if (mayAskToKeep(prompt) && learnsAfterConversations(context.project.id, config))
    startPass(context.project, { early: true });
  const embedder = config.hook_embeddings ? (await import("../embedder.ts")).findEmbedder(config) : undefined;
  return giveRecalled(context, config, { prompt, embedder });
});
