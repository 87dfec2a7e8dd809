import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { writePrivate } from "@botholomew/base";
import { listTeamFiles, readTeam, TEAM_FOLDER } from "@botholomew/dream/internal";
import type { FoundProject } from "../projects/registered.ts";
import { projectHooksDir } from "./activity.ts";
import type { Source } from "./open-memory.ts";

const OFF = `Your team shares memory in ${TEAM_FOLDER}. Your agents get it only after you run \`botholomew setup\` here.`;

/** What the person should know about the team's files, unless it is what they were last told. */
export async function takeTeamNotice({ id, explicit, worktreeDir }: FoundProject, source: Source): Promise<string> {
  const [problem, ...more] = (await readTeam(source)).problems;
  const others = more.length > 0 ? " So were others, which `botholomew knowledge list` names." : "";
  const notice = explicit ? problem && `Botholomew: ${problem}${others}` : listTeamFiles(worktreeDir).length > 0 && OFF;
  const file = path.join(projectHooksDir(id), "team-notice");
  if (!notice || (existsSync(file) && readFileSync(file, "utf8") === notice)) return "";
  writePrivate(file, notice, { flush: false });
  return notice;
}
