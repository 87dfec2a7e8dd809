import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { writePrivate } from "@botholomew/base";
import { readNews } from "@botholomew/dream/internal";
import { takeNotice } from "../pass/notice.ts";
import { waitForPass } from "../pass/start.ts";
import { projectHooksDir } from "./activity.ts";
import { give } from "./give.ts";
import { clearGiven } from "./given.ts";
import { dropGuardCache } from "./guard-cache.ts";
import { type Handler, withConfig } from "./handler.ts";
import { takeTeamNotice } from "./team.ts";

/** A conversation or a subagent starts, or has been compacted. It gets the standing rules and lessons. */
export const onStart: Handler = withConfig(async (context, config) => {
  const { call, project } = context;
  if (call.isEmptied) clearGiven(project.id, call.conversation);
  const asked = { maxCharacters: config.hook_max_characters };
  if (call.subagent) return give(context, config, asked);
  // No file here shows what a teammate has changed in a shared store.
  if (config.knowledge_url) dropGuardCache(project);
  await waitForPass(project.id);
  let team = "";
  const lastStart = takeLastStart(project.id);
  const given = await give(context, config, { ...asked, lastStart }, async (source) => {
    team = await takeTeamNotice(project, source);
    return readNews(source, lastStart);
  });
  return { ...given, message: [takeNotice(project.id), team, given.message].filter(Boolean).join("\n") };
});

/** When a conversation last started in the project, which from here on is now. */
function takeLastStart(projectId: string): string | undefined {
  const file = path.join(projectHooksDir(projectId), "started");
  const last = existsSync(file) ? readFileSync(file, "utf8") : undefined;
  writePrivate(file, new Date().toISOString(), { flush: false });
  return last;
}
