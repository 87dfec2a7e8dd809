import { spawn } from "node:child_process";
import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { writePrivate } from "@botholomew/base";
import { personalConfigPath } from "../config/file.ts";
import type { Config } from "../config/read.ts";
import { projectHooksDir } from "../hooks/activity.ts";
import type { FoundProject } from "../projects/registered.ts";

/** How long a new conversation waits for the last one to be read, and how old a pass can be and still be waited for. */
const [LONGEST_WAIT_MS, OLDEST_MS] = [2500, 15_000];

/** Starts the pass after a conversation, in a process that outlives the hook. */
export function startPass({ id, dir }: FoundProject): void {
  // Claude Code marks its own children, and as an engine would take the mark for being nested in itself.
  const { CLAUDECODE: _, ...env } = process.env;
  const args = [process.argv[1] ?? "", "pass", "--dir", dir];
  const child = spawn(process.execPath, args, { cwd: dir, env, detached: true, stdio: "ignore", windowsHide: true });
  child.on("error", (): void => {}).unref();
  writePrivate(markerOf(id), String(child.pid), { flush: false });
}

/** A correction must hold in the next conversation, even one that begins at once. */
export async function waitForPass(projectId: string): Promise<void> {
  const isUnderWay = (): boolean =>
    Math.abs(Date.now() - (statSync(markerOf(projectId), { throwIfNoEntry: false })?.mtimeMs ?? 0)) < OLDEST_MS;
  for (const until = Date.now() + LONGEST_WAIT_MS; isUnderWay() && Date.now() < until; ) await sleep(25);
}

/** Whether a later pass has been started, which will read all that this process would. */
export function isOvertaken(projectId: string): boolean {
  const latest = existsSync(markerOf(projectId)) ? readFileSync(markerOf(projectId), "utf8") : null;
  return latest !== null && latest !== String(process.pid);
}

export function endPass(projectId: string): void {
  if (!isOvertaken(projectId)) rmSync(markerOf(projectId), { force: true });
}

/** It holds the process id of the latest pass, until that has done its free part. */
function markerOf(projectId: string): string {
  return path.join(projectHooksDir(projectId), "passing");
}

/** A folder that `init` made is left to its own dreams, until its user runs `setup` there or sets a pace. */
export function learnsAfterConversations(projectId: string, config: Config): boolean {
  const isAsked = existsSync(personalConfigPath(projectId)) || config.hook_dream_hours !== undefined;
  return config.hook_enabled && config.hook_learning && isAsked;
}
