import { rmSync } from "node:fs";
import { learnsAfterConversations, startPass } from "../pass/start.ts";
import { pruneGiven, readingFileOf } from "./given.ts";
import type { Handler } from "./handler.ts";
import { withConfig } from "./handler.ts";

/** The conversation has ended, and the agent allows a moment at most, so the learning is left to another process. */
export const onEnd: Handler = withConfig(async ({ call, project }, config) => {
  pruneGiven(project.id);
  rmSync(readingFileOf(project.id, String(call.input.transcript_path)), { force: true });
  if (!learnsAfterConversations(project.id, config))
    return { note: "This project does not learn after a conversation." };
  startPass(project);
  return { note: "Started the pass." };
});
