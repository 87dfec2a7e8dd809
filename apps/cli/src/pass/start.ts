import { existsSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { writePrivate } from "@botholomew/base";
import { personalConfigPath } from "../config/file.ts";
import type { Config } from "../config/read.ts";
import { projectHooksDir } from "../hooks/activity.ts";
import type { FoundProject } from "../projects/registered.ts";

/** How long a new conversation waits for the last one to be read, and how old a pass can be and still be waited for. */
const [LONGEST_WAIT_MS, OLDEST_MS] = [2500, 15_000];

/** How long an early pass leaves to the agent, which words a rule better, and whose `remember` is undone on its own. */
const AGENTS_TURN_MS = 30_000;

/** Starts the pass, in a process that outlives the hook. An `early` one is for a conversation that is still open. */
export function startPass({ id, dir }: FoundProject, { early }: { early?: boolean } = {}): void {
  if (early) writePrivate(holdOf(id), "", { flush: false });
  else rmSync(holdOf(id), { force: true });
  // Claude Code marks its own children, and as an engine would take the mark for being nested in itself.
  const { CLAUDECODE: _, ...env } = process.env;
  const args = [process.argv[1] ?? "", "pass", "--dir", dir, ...(early ? ["--early"] : [])];
  // Most prompts start no pass, and are spared loading this.
  const { spawn } = process.getBuiltinModule("node:child_process");
  const child = spawn(process.execPath, args, { cwd: dir, env, detached: true, stdio: "ignore", windowsHide: true });
  child.on("error", (): void => {}).unref();
  writePrivate(markerOf(id), String(child.pid), { flush: false });
}

/** A correction must hold in the next conversation, even one that begins at once. */
export async function waitForPass(projectId: string): Promise<void> {
  release(projectId);
  const isUnderWay = (): boolean =>
    Math.abs(Date.now() - (statSync(markerOf(projectId), { throwIfNoEntry: false })?.mtimeMs ?? 0)) < OLDEST_MS;
  for (const until = Date.now() + LONGEST_WAIT_MS; isUnderWay() && Date.now() < until; ) await sleep(25);
}

/** An early pass waits here for the agent's turn, or until another conversation starts. False if it was overtaken. */
export async function waitForTurn(projectId: string): Promise<boolean> {
  const isHeld = (): boolean => existsSync(holdOf(projectId)) && !isOvertaken(projectId);
  for (const until = Date.now() + AGENTS_TURN_MS; isHeld() && Date.now() < until; ) await sleep(50);
  if (isOvertaken(projectId)) return false;
  release(projectId);
  return true;
}

/** Lets an early pass go on, which then counts as just started. */
function release(projectId: string): void {
  if (!existsSync(holdOf(projectId))) return;
  if (existsSync(markerOf(projectId))) utimesSync(markerOf(projectId), new Date(), new Date());
  rmSync(holdOf(projectId), { force: true });
}

function holdOf(projectId: string): string {
  return path.join(projectHooksDir(projectId), "holding");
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
