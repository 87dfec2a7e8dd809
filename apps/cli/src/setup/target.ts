import { existsSync } from "node:fs";
import { realPathOf } from "@botholomew/base";
import type { GlobalArgs } from "../commands/command.ts";
import { readConfig } from "../config/read.ts";
import { CliError } from "../errors.ts";
import { readProjectId } from "../project-id.ts";
import { locateProject } from "../projects/locate.ts";
import { holdsMemory } from "../projects/own-folder.ts";
import { isClaimed, newProjectId } from "../projects/register.ts";
import { filesDirOf, type Registration, readRegistration } from "../projects/registry.ts";
import { listSites, type Site } from "../projects/sites.ts";
import { isLeftInTree } from "./move-out.ts";

/** The project that setup is about to register. */
export interface Target extends Pick<Registration, "id" | "kind" | "dir" | "explicit"> {
  /** Where its files are now. */
  filesDir: string;
  isNew: boolean;
  /** Whether they are in the working tree, and are to be moved out. */
  moves: boolean;
}

/** The project that the folder is in, else its repository, else the folder. With `--dir`, that folder itself. */
export function chooseTarget({ dir: named }: GlobalArgs, explicit: boolean = true): Target {
  const start = realPathOf(named ?? ".");
  if (!existsSync(start)) throw new CliError("no_project", `There is no folder ${start}.`, { hint: "Check --dir." });
  const sites = listSites(start).slice(0, named === undefined ? undefined : 1);
  const found = locateProject(start);
  const nearest = sites.find(({ folder }) => folder === found?.worktreeDir || holdsMemory(folder));
  if (!found || !nearest || nearest.folder !== found.worktreeDir) {
    const site = nearest ?? sites.findLast(({ checkout }) => checkout) ?? sites[0];
    if (!site) throw new Error(`${start} has no folder.`);
    // An agent's own folder that lost its files to `git clean` still has its entries in the user's store.
    const target = asRepository(site, readRegistration(site)?.id ?? newProjectId(site), explicit);
    return nearest ? { ...target, kind: "folder", dir: site.folder, filesDir: site.folder } : target;
  }
  const { id, kind, dir, filesDir } = found;
  // What arrived with a clone counts from the user's yes on, unless it is another repository's, as a template's id is.
  const arrived = explicit && !found.explicit ? readProjectId(nearest.folder) : null;
  const adopted = arrived !== null && !isClaimed(arrived) ? arrived : null;
  if (!found.isTrusted && !(adopted && holdsMemory(dir)))
    return asRepository(nearest, adopted ?? newProjectId(nearest), explicit);
  if (adopted && kind === "repository" && readConfig(filesDir).knowledge_url)
    return asRepository(nearest, adopted, true);
  const moves = kind === "folder" && isLeftInTree(filesDir);
  return {
    id,
    kind: moves ? "repository" : kind,
    dir: kind === "folder" ? filesDir : dir,
    explicit,
    filesDir,
    isNew: false,
    moves,
  };
}

function asRepository({ dir }: Site, id: string, explicit: boolean): Target {
  const project = { id, kind: "repository", dir } as const;
  return { ...project, explicit, filesDir: filesDirOf(project), isNew: true, moves: false };
}
