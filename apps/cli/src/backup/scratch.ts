import fs from "node:fs";
import path from "node:path";
import { isRunning } from "@botholomew/base";
import { openProject } from "@botholomew/dream";
import type { Located } from "@botholomew/dream/internal";
import type { StoredProject } from "@botholomew/knowledge/internal";
import { botholomewHome } from "../config/file.ts";
import { giveId } from "../projects/register.ts";

/** Lends a private folder. It is in the user's home, since it holds conversations and may not fit in the system's. */
export async function withScratch<T>(use: (dir: string) => Promise<T>): Promise<T> {
  removeAbandonedScratch();
  const [home, isNew] = [botholomewHome(), !fs.existsSync(botholomewHome())];
  const dir = path.join(home, `scratch-${process.pid}`);
  fs.mkdirSync(dir, { recursive: true, mode: 0o700 });
  return use(dir).finally((): void => {
    fs.rmSync(dir, { recursive: true, force: true });
    if (isNew && fs.readdirSync(home).length === 0) fs.rmdirSync(home);
  });
}

/** A copy that a killed process left must not outlive what is then forgotten or deleted. */
export function removeAbandonedScratch(): void {
  for (const name of fs.existsSync(botholomewHome()) ? fs.readdirSync(botholomewHome()) : []) {
    const pid = Number(/^scratch-(\d+)$/.exec(name)?.[1]);
    if (pid === process.pid || (pid && !isRunning(pid)))
      fs.rmSync(path.join(botholomewHome(), name), { recursive: true, force: true });
  }
}

/** Opens a copy of a project, or one whose own folder is not on this machine, with `dir` for its files. */
export async function withStored<T>(stored: StoredProject, dir: string, use: (it: Located) => Promise<T>): Promise<T> {
  giveId(dir, stored);
  const project = await openProject(dir, { knowledge: stored.location });
  return use({ project, location: stored.location, isStandIn: true }).finally(project.close);
}
