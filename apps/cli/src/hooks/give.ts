import type { News } from "@botholomew/dream/internal";
import { type ChooseOptions, chooseMemories } from "@botholomew/dream/memories";
import type { IndexedThreads } from "@botholomew/threads";
import type { Config } from "../config/read.ts";
import { claimGiven, markOf, readGiven } from "./given.ts";
import type { HookContext, HookResult } from "./handler.ts";
import { renderLine } from "./line.ts";
import { type Source, withMemory } from "./open-memory.ts";

/** Gives the memories that the question calls for, less those that this conversation has had or reads in a file. */
export async function give(
  { call, project }: HookContext,
  config: Config,
  { threads, ...asked }: ChooseOptions & { threads?: IndexedThreads },
  findNews?: (source: Source) => Promise<News>,
): Promise<HookResult> {
  const { host, conversation, occasion, subagent } = call;
  // Each file starts afresh, so that one's last heading does not stand over the next.
  const instructions = asked.failure ? "" : host.readInstructions(call).filter(Boolean).join("\n\n# Next\n\n");
  const options = {
    ...asked,
    instructions,
    agent: subagent ? undefined : host.name,
    given: readGiven(project.id, conversation),
  };
  const { chosen, news } = await withMemory({ ...project, config }, options.embedder, async (stores) => {
    const source = { ...stores, threads };
    const { most, sizeOf } = host.context;
    let chosen = await chooseMemories(source, options);
    // A host may count bytes, of which a character can take several.
    for (let maxCharacters = chosen.text.length; sizeOf(chosen.text) > most && maxCharacters > 0; ) {
      maxCharacters = Math.floor((maxCharacters * most) / sizeOf(chosen.text));
      chosen = await chooseMemories(source, { ...options, maxCharacters });
    }
    return { chosen, news: await findNews?.(source) };
  });
  const { text, passages, outdated, left_out = 0 } = chosen;
  const line = renderLine(occasion, chosen, news);
  const memories = chosen.memories.map(({ key, scope, kind, version, logical_path }) => ({
    key,
    scope,
    kind,
    version,
    path_mark: markOf(logical_path),
  }));
  const at = new Date().toISOString();
  const given = { at, occasion, conversation, subagent, memories, passages, outdated, left_out };
  if ((!text && !line) || !claimGiven(project.id, given)) return { note: "There is nothing new to give." };
  return {
    context: text,
    message: config.hook_messages && !subagent ? line : "",
    note: `Gave ${memories.length + passages.length}.`,
  };
}
