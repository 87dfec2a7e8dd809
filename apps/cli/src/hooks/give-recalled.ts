import type { ChooseOptions } from "@botholomew/dream/memories";
import { openIndexedThreads, tailFor } from "@botholomew/threads/indexed";
import type { Config } from "../config/read.ts";
import { give } from "./give.ts";
import type { HookContext, HookResult } from "./handler.ts";

/** As `give`, and from the threads of other conversations too. */
export function giveRecalled(context: HookContext, config: Config, asked: ChooseOptions): Promise<HookResult> {
  const { call, project } = context;
  const [, session = ""] = call.conversation.split("\n");
  const threadId = tailFor(call.host.name, session);
  return give(context, config, { ...asked, threadId, threads: openIndexedThreads(project.filesDir) });
}
