import fs from "node:fs";
import path from "node:path";
import { exportKnowledge } from "@botholomew/knowledge";
import { listProjects } from "@botholomew/knowledge/internal";
import type { GlobalArgs } from "../commands/command.ts";
import { replaceFile } from "../commands/knowledge/export.ts";
import { newProjectsConfigPath, personalConfigPath, projectConfigPath, userConfigPath } from "../config/file.ts";
import { CliError } from "../errors.ts";
import { globalStore } from "../locations.ts";
import { readProjectId } from "../project-id.ts";
import { filesDirOf } from "../projects/registry.ts";
import { isLeftInTree } from "../setup/move-out.ts";
import { count, printResult, printWarning, safe } from "../terminal/output.ts";
import { isThread, listFiles } from "./files.ts";
import { describeProjects, EXPORT, GZIP_MARK, type Manifest, packBackup } from "./format.ts";
import { listPlaces, type Place, storeOf } from "./places.ts";
import { withScratch } from "./scratch.ts";
import { readPortable } from "./settings.ts";

export async function backupCommand(args: GlobalArgs & { file: string }): Promise<void> {
  const places = await listAll(args);
  if (places.length === 0)
    throw new CliError("no_project", "There is no memory to back up.", { hint: "Run `botholomew setup` first." });
  const leftOut = new Set<string>();
  const read = (file: string): Record<string, unknown> => readPortable(file, leftOut);
  const isForAll = fs.existsSync(newProjectsConfigPath());
  const manifest: Manifest = {
    created_at: new Date().toISOString(),
    settings: { user: read(userConfigPath()), new_projects: isForAll ? read(newProjectsConfigPath()) : null },
    projects: places.map(({ id, name, kind, registrations, filesDir }) => ({
      ...{ id, name, registrations },
      // Files that setup has yet to move out of the working tree come with no clone, so they are restored as moved.
      kind: kind === "folder" && registrations.some(({ dir }) => isLeftInTree(dir)) ? "repository" : kind,
      settings: { project: filesDir ? read(projectConfigPath(filesDir)) : {}, personal: read(personalConfigPath(id)) },
    })),
  };
  const files = new Map<string, string>();
  await withScratch(async (scratch) => {
    for (const [number, place] of places.entries()) {
      // The store comes first, so that it calls no message read which the threads lack.
      const exported = path.join(scratch, `${number}`);
      await fs.promises.writeFile(exported, exportKnowledge({ location: storeOf(place), projectId: place.id }));
      files.set(`${number}/${EXPORT}`, exported);
      // Each clone of an agent's own folder has threads of its own.
      const folders = new Set([...place.registrations.map(filesDirOf), ...[place.filesDir ?? []].flat()]);
      for (const folder of [...folders].filter((each) => readProjectId(each) === place.id))
        for (const [name, file] of listFiles(folder)) files.set(`${number}/${name}`, file);
    }
    await replaceFile(args.file, packBackup(manifest, files), GZIP_MARK);
  });
  for (const { name } of places.filter(({ filesDir }) => !filesDir))
    printWarning(
      `The folder of ${name} was not found, so its entries are saved without its threads. Run \`botholomew init\` in it, if you have it.`,
    );
  const projects = places.filter(({ kind }) => kind !== "user").map(({ id, name }) => ({ id, name }));
  const [threads, hasUser] = [[...files.keys()].filter(isThread).length, projects.length < places.length];
  const saved = `Saved ${describeProjects(places)}, with ${count(threads, "thread")}, in ${args.file}. Keep it private: it holds your conversations.`;
  const lacking = leftOut.size > 0 ? `\nThese settings are not in it: ${[...leftOut].join(", ")}.` : "";
  printResult(
    args,
    { file: args.file, projects, user_memory: hasUser, threads, left_out: [...leftOut] },
    safe(saved + lacking),
  );
}

/** A folder that is in no registry, or is gone, still has its entries in the user's store. */
async function listAll(args: GlobalArgs): Promise<Place[]> {
  const places = listPlaces(args);
  const stored = fs.existsSync(globalStore()) ? await listProjects(globalStore()) : [];
  const others = stored.filter(({ id }) => !places.some((place) => place.id === id));
  return [...places, ...others.map((each): Place => ({ ...each, kind: "store", registrations: [] }))];
}
