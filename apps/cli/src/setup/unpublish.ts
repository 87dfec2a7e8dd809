import { existsSync } from "node:fs";
import path from "node:path";
import { messageOf } from "@botholomew/base";
import type { Project } from "@botholomew/dream";
import { unpublish } from "@botholomew/dream/internal";
import { withUserMemory } from "../commands/knowledge/scope.ts";
import { personalConfigPath, readConfigFile, userConfigPath } from "../config/file.ts";
import { expandHome, readConfig } from "../config/read.ts";
import { userMemoryDir } from "../locations.ts";
import { withProject } from "../project.ts";
import { isThere } from "../projects/recognise.ts";
import { listRegistrations } from "../projects/registry.ts";
import { printWarning } from "../terminal/output.ts";
import type { ListedFile } from "./dialog.ts";

/** A file that is no longer to be published to. It is cleared while the settings still name it. */
export interface Unpublished extends ListedFile {
  clear(): Promise<void>;
}

/** The files that setup had a project publish to, in each of its clones, but for those that stay. */
export function listUnpublished(
  { id, dir: here }: { id: string; dir?: string },
  staying: string[] = [],
): Unpublished[] {
  const { dream_publish: chosen } = readConfigFile(personalConfigPath(id));
  const names = [chosen].flat().filter((name): name is string => typeof name === "string" && !staying.includes(name));
  // What an earlier release set up has no registration yet.
  const clones = listRegistrations().flatMap((each) => (each.id === id && isThere(each) ? each.dir : []));
  return [...new Set(here ? [here, ...clones] : clones)].flatMap((dir) =>
    names.flatMap((name) => fileAt(dir, expandHome(name), (use) => withProject({ dir }, use))),
  );
}

/** The files that the user's own memory is published to. With `only`, that one if it is among them. */
export function listUsersUnpublished(only?: string): Unpublished[] {
  return listUsersFiles()
    .map((name) => path.resolve(userMemoryDir(), expandHome(name)))
    .filter((file) => only === undefined || file === only)
    .flatMap((file) => fileAt(userMemoryDir(), file, (use) => withUserMemory(readConfig(userMemoryDir()), use)));
}

export function listUsersFiles(): string[] {
  return [readConfigFile(userConfigPath()).dream_publish_user ?? []].flat().map(String);
}

type Open = (use: (memory: Project) => Promise<string[]>) => Promise<string[]>;

/** A store or a file that cannot be opened does not keep the rest from being disconnected. */
function fileAt(dir: string, name: string, open: Open): Unpublished[] {
  const file = path.resolve(dir, name);
  const clear = async (): Promise<void> => {
    const failed = (error: unknown): string[] => [`Our block is still in ${file}. ${messageOf(error)}`];
    for (const warning of await open((memory) => unpublish(memory, [name])).catch(failed)) printWarning(warning);
  };
  return existsSync(file) ? [{ path: file, why: "take our marked block out", clear }] : [];
}
