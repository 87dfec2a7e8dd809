import { isAgentName } from "./agents.ts";
import { runHook } from "./hook.ts";

/** False, with nothing done, if the word names no agent. */
export async function serveHook(word: string | undefined): Promise<boolean> {
  if (isAgentName(word)) await runHook(word);
  return isAgentName(word);
}
