import { codeOf } from "@botholomew/base";
import type { Project } from "@botholomew/dream";
import { findLiveTail, importLive, type LiveCall } from "@botholomew/threads/import";
import { whereabouts } from "../project.ts";
import type { CallMeta } from "./server.ts";

/** The thread of the conversation that is calling a tool, brought up to date from its host's log. */
export async function findCallingThread(project: Project, meta: CallMeta): Promise<string> {
  const id = await importLive(project.threads, callOf(meta), whereabouts(project)).catch((error: unknown) => {
    if (codeOf(error) !== "source_missing") throw error;
  });
  if (id) return id;
  throw new Error(
    "Nothing was stored: this conversation's log was not found, so the quote cannot be checked. Do not retry. Tell the user that they can run `botholomew remember TEXT` in their own terminal.",
  );
}

/** The end of that thread's id, for `recall` to leave it out. A recall is not worth failing for want of it. */
export function findCallingTail(project: Project, meta: CallMeta): Promise<string | undefined> {
  return findLiveTail(callOf(meta), whereabouts(project)).catch((): undefined => undefined);
}

function callOf(meta: CallMeta): LiveCall {
  const { threadId, "claudecode/toolUseId": callId } = meta;
  return typeof threadId === "string"
    ? { source: "codex", session: threadId }
    : {
        source: "claude-code",
        session: process.env.CLAUDE_CODE_SESSION_ID,
        callId: typeof callId === "string" ? callId : undefined,
      };
}
