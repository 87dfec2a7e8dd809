import { type ChooseOptions, chooseMemories } from "@botholomew/dream/memories";
import type { Config } from "../config/read.ts";
import { claimGiven, readGiven } from "./given.ts";
import type { HookContext, HookResult } from "./handler.ts";
import { withMemory } from "./open-memory.ts";

/** Gives the memories that the question calls for, less those that this conversation has had or reads in a file. */
export async function give({ call, project }: HookContext, config: Config, asked: ChooseOptions): Promise<HookResult> {
  const { host, conversation } = call;
  // Each file starts afresh, so that one's last heading does not stand over the next.
  const instructions = asked.failure ? "" : host.readInstructions(call).filter(Boolean).join("\n\n# Next\n\n");
  const options = {
    ...asked,
    instructions,
    agent: call.subagent ? undefined : host.name,
    given: readGiven(conversation),
  };
  const { memories, text } = await withMemory({ ...project, config }, options.embedder, async (source) => {
    const { most, sizeOf } = host.context;
    let chosen = await chooseMemories(source, options);
    // A host may count bytes, of which a character can take several.
    for (let maxCharacters = chosen.text.length; sizeOf(chosen.text) > most && maxCharacters > 0; ) {
      maxCharacters = Math.floor((maxCharacters * most) / sizeOf(chosen.text));
      chosen = await chooseMemories(source, { ...options, maxCharacters });
    }
    return chosen;
  });
  const keys = memories.map(({ key }) => key);
  if (keys.length === 0 || !claimGiven(conversation, keys)) return { note: "There is nothing new to give." };
  return { context: text, note: `Gave ${keys.length}.` };
}
