import { spawn } from "node:child_process";
import { mkdirSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { projectHooksDir } from "./activity.ts";
import { pruneGiven } from "./given.ts";
import { type Handler, withConfig } from "./handler.ts";

export const onEnd: Handler = withConfig(async ({ project }, { hook_dream_hours: hours }) => {
  pruneGiven();
  return { note: hours === undefined ? "hook_dream_hours is not set." : dreamLater(project.dir, project.id, hours) };
});

/** Starts a dream that outlives the hook, unless one was started within `hours`. Says which it did. */
function dreamLater(dir: string, projectId: string, hours: number): string {
  const stamp = path.join(projectHooksDir(projectId), "dreamt");
  const last = statSync(stamp, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  // A stamp from the future, after the clock was put back, must not hold dreams off until then.
  if (Math.abs(Date.now() - last) < hours * 3_600_000) return "It is too soon for another dream.";
  mkdirSync(path.dirname(stamp), { recursive: true, mode: 0o700 });
  writeFileSync(stamp, "");
  // Claude Code marks its own children, and as an engine would take the mark for being nested in itself.
  const { CLAUDECODE: _, ...env } = process.env;
  spawn(process.execPath, [process.argv[1] ?? "", "dream", "--dir", dir], {
    cwd: dir,
    env,
    detached: true,
    stdio: "ignore",
  })
    .on("error", (): void => {})
    .unref();
  return "Started a dream.";
}
