import { existsSync, rmSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { isObject, realPathOf } from "@botholomew/base";
import { openProject, type Project } from "@botholomew/dream";
import { findHistory } from "@botholomew/threads/import";
import { AGENT_SOURCES } from "@botholomew/threads/sources";
import {
  botholomewHome,
  projectConfigPath,
  readConfigFile,
  updateConfigFile,
  userConfigPath,
} from "../../config/file.ts";
import { expandHome, readConfig } from "../../config/read.ts";
import { whereabouts } from "../../project.ts";
import { hasProjectId, projectIdPath } from "../../project-id.ts";
import { type LocatedProject, locateProject } from "../../projects/locate.ts";
import { holdsMemory } from "../../projects/own-folder.ts";
import { isThere } from "../../projects/recognise.ts";
import { register } from "../../projects/register.ts";
import { listRegistrations } from "../../projects/registry.ts";
import {
  count,
  joinParts,
  printResult,
  printWarning,
  renderCommands,
  renderList,
  safe,
} from "../../terminal/output.ts";
import type { GlobalArgs } from "../command.ts";
import { checkPublished, hideOurFiles, IGNORES, LAYOUT } from "./layout.ts";

interface InitResult {
  dir: string;
  created: string[];
  published: { path: string; config: string } | null;
  history: { source: string; conversations: number }[];
}

export async function initCommand(args: GlobalArgs & { publish?: string }): Promise<void> {
  const named = path.resolve(args.dir ?? ".");
  checkPublished(args.publish);
  const found = existsSync(named) ? locateProject(named) : null;
  // A repository that setup knows keeps its files where they are, unless the folder has come with an id of its own.
  const isElsewhere =
    found?.kind === "repository" && found.site.folder === realPathOf(named) && (found.explicit || !hasProjectId(named));
  const [dir, filesDir] = isElsewhere ? [found.dir, found.filesDir] : [named, named];
  const isTaken = !isElsewhere && found?.isTrusted === false && isAnothers(found, named);
  const names = [...Object.keys(LAYOUT), ...Object.keys(IGNORES), "dreams/project.json"];
  const created = names.filter((file) => !existsSync(path.join(filesDir, file)));
  for (const [file, content] of Object.entries(LAYOUT).filter(([file]) => created.includes(file))) {
    await mkdir(path.dirname(path.join(filesDir, file)), { recursive: true });
    await writeFile(path.join(filesDir, file), content, { flag: "wx" });
  }
  await hideOurFiles(filesDir);
  if (isTaken) {
    printWarning(`The id ${found.id} is that of another repository of yours, so this one is given its own.`);
    rmSync(projectIdPath(dir));
  }
  const project = await openProject(dir, { filesDir, knowledge: ":memory:" });
  await project.close();
  register({ id: project.id, kind: isElsewhere ? "repository" : "folder", dir: realPathOf(dir), explicit: true });
  const published = args.publish === undefined ? null : await addPublished(project, args.publish);
  const history = await findHistory(whereabouts(project));
  printResult(args, { dir: filesDir, created, published, history }, renderInit);
}

/** Whether the folder's id came from a template that another of the user's repositories was made from too. */
function isAnothers({ id, dir, site }: LocatedProject, named: string): boolean {
  const isKnownElsewhere = listRegistrations().some((other) => other.id === id && isThere(other));
  return isKnownElsewhere && site.checkout !== null && realPathOf(named) === dir && !holdsMemory(dir);
}

/** A file outside the project goes in the user's own config, since a project's may not name one. */
async function addPublished({ dir, filesDir }: Project, file: string): Promise<InitResult["published"]> {
  readConfig(filesDir);
  const absolute = path.resolve(dir, expandHome(file));
  const relative = path.relative(dir, absolute).split(path.sep);
  const outside = relative[0] === ".." || path.isAbsolute(relative.join("/"));
  const [target, config] = outside ? [absolute, userConfigPath()] : [relative.join("/"), projectConfigPath(filesDir)];
  const listed = [readConfigFile(config).dream_publish || []].flat();
  const known = listed.some((item) => (isObject(item) ? item.path : item) === target);
  if (!known) await updateConfigFile(config, { dream_publish: [...listed, target] });
  return { path: target, config };
}

function renderInit({ dir, created, published, history }: InitResult): string {
  const fresh = created.length > 0;
  const imports = history.filter(({ source }) => AGENT_SOURCES.some((agent) => agent === source));
  const notes = history.some(({ source }) => source === "notes") ? ", daily notes included" : "";
  const next = renderCommands([
    ...imports.map(({ source, conversations }) => [
      `thread import ${source}`,
      `found ${count(conversations, "conversation")} for this folder`,
    ]),
    imports.length === 0 && ["thread import --help", "bring in another agent's history"],
    !published && ["init --publish CLAUDE.md", "hand what is learned to your agent"],
    ["dream", `review the last day${notes}; --since 30d goes further back`],
  ]);
  return joinParts("\n\n", [
    safe(renderList(`Set up ${dir}:`, created) || `${dir} is already set up.`),
    fresh &&
      !dir.startsWith(botholomewHome() + path.sep) &&
      "Threads, logs, caches and stores stay out of git. To commit threads, delete threads/.gitignore.\nDo commit dreams/project.json: the project's knowledge is filed under the id in it.",
    published && safe(`Dreams will keep ${published.path} current (dream_publish in ${published.config}).`),
    `Next:\n${next}`,
  ]);
}
