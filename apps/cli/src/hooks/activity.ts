import path from "node:path";
import { readJson, stringOf, writePrivate } from "@botholomew/base";
import { HOST_NAMES, type HostName } from "@botholomew/hosts";
import { botholomewHome } from "../config/file.ts";
import { fileNameOf } from "../project-id.ts";

/** The last time that an agent's hook ran in a project. */
export interface HookRun {
  agent: HostName;
  at: string;
  event: string;
  /** Why it gave up, if it did. */
  error: string | null;
}

export function projectHooksDir(projectId: string): string {
  return path.join(botholomewHome(), "hooks", "projects", fileNameOf(projectId));
}

export function saveHookRun(projectId: string, run: HookRun): void {
  const file = path.join(projectHooksDir(projectId), `${run.agent}.json`);
  writePrivate(file, JSON.stringify({ format: 1, ...run }), { flush: false });
}

/** A record that is damaged, or in a later format, counts as none: the next hook replaces it. */
export function listHookRuns(projectId: string): HookRun[] {
  return HOST_NAMES.flatMap((agent): HookRun[] => {
    const run = readJson(path.join(projectHooksDir(projectId), `${agent}.json`)) ?? {};
    const at = new Date(String(run.at)).toJSON();
    return run.format === 1 && at ? [{ agent, at, event: String(run.event), error: stringOf(run.error) || null }] : [];
  });
}
