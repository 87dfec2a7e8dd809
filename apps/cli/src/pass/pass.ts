import { statSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { writePrivate } from "@botholomew/base";
import { type Failure, listRuns, type Project, type Report } from "@botholomew/dream";
import { redact } from "@botholomew/threads/redact";
import type { GlobalArgs } from "../commands/command.ts";
import { runDream } from "../commands/dream/run.ts";
import type { Config } from "../config/read.ts";
import { deliverReport } from "../delivery/deliver.ts";
import { chooseEngine } from "../engine.ts";
import { describeError } from "../errors.ts";
import { projectHooksDir } from "../hooks/activity.ts";
import { withProject } from "../project.ts";
import { locateProject } from "../projects/locate.ts";
import { register } from "../projects/register.ts";
import { findRegistered } from "../projects/registered.ts";
import { readHookLogin } from "../schedule/login.ts";
import { interruptibly } from "../terminal/interrupt.ts";
import { safeLine } from "../terminal/output.ts";
import { clearNotice, saveNotice } from "./notice.ts";
import { endPass, isOvertaken, waitForTurn } from "./start.ts";

export const ALL_TIME = "2000-01-01";
const INDEX_MS = 120_000;

/** What follows a conversation: import it, run the local engine, update the index, and then dream with a model if one is due. */
export async function passCommand(args: GlobalArgs & { early?: boolean }): Promise<void> {
  const found = locateProject(path.resolve(args.dir ?? "."));
  if (!found?.isTrusted) return;
  try {
    if (args.early && !(await waitForTurn(found.id))) return;
    await withProject(args, (project, config) => pass(project, config, args.early));
  } catch (error) {
    tell(found.id, "learn from your last conversation", describeError(error));
    throw error;
  } finally {
    endPass(found.id);
  }
}

/** It costs nothing, and what it reads is still unread for a model. The first goes back through all of the history. */
export async function runFreePass(project: Project, config: Config): Promise<Report> {
  const since = (await hasReadNothing(project)) ? ALL_TIME : undefined;
  const flags = { engine: "local", mode: "consolidate", since, leaveUnread: true } as const;
  return interruptibly((signal) => runDream(project, config, flags, signal));
}

export async function hasReadNothing(project: Project): Promise<boolean> {
  return !(await listRuns(project)).some(({ reviewed, status }) => reviewed.messages > 0 && status !== "dry_run");
}

async function pass(project: Project, config: Config, early?: boolean): Promise<void> {
  const { id, knowledge, threads } = project;
  // While a long dream runs, only the latest pass stays to wait for it.
  let release = await knowledge.tryLock();
  for (; !release; release = await knowledge.tryLock()) {
    if (isOvertaken(id)) return;
    await sleep(200);
  }
  await release();
  const free = await runFreePass(project, config);
  endPass(id);
  // The hook that registered it had no time to look up its first commit, and its remote may have changed since.
  const found = findRegistered(project.dir);
  if (found) register(found);
  await deliverReport(project, config, free);
  await threads.index({ waitMs: INDEX_MS });
  await knowledge.embed?.({ waitMs: INDEX_MS });
  if (free.error) return tell(id, "learn from your last conversation", free.error);
  if (early) return;

  const { name } = await chooseEngine(project, config, {});
  if (name === "local" || config.hook_dream_hours === undefined) return clearNotice(id);
  if (!claimTurn(id, config.hook_dream_hours)) return;
  if (name === "claude-code")
    for (const [variable, value] of Object.entries(readHookLogin())) process.env[variable] ??= value;
  const report = await interruptibly((signal) => runDream(project, config, {}, signal));
  await deliverReport(project, config, report);
  if (report.error) tell(id, `dream with ${name}, so only the local engine is learning`, report.error);
  else if (report.contradictions?.[0]) {
    const edit = `\`botholomew thread view ${report.id}\` suggests an edit`;
    const message = `Botholomew: ${report.contradictions[0].file} goes against what you have said since. ${edit}.`;
    saveNotice(id, `contradiction ${report.id}`, message);
  } else clearNotice(id);
}

/** False if a model's dream was started within `hours`. */
function claimTurn(projectId: string, hours: number): boolean {
  const stamp = path.join(projectHooksDir(projectId), "dreamt");
  const last = statSync(stamp, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  // A stamp from the future, after the clock was put back, must not hold dreams off until then.
  if (Math.abs(Date.now() - last) < hours * 3_600_000) return false;
  writePrivate(stamp, "");
  return true;
}

function tell(projectId: string, task: string, { code, message, hint }: Failure): void {
  const advice = hint ?? "`botholomew dream status` has more.";
  saveNotice(projectId, code, safeLine(redact(`Botholomew could not ${task}. ${message} ${advice}`)));
}
