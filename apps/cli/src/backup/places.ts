import path from "node:path";
import type { GlobalArgs } from "../commands/command.ts";
import { readConfigFile } from "../config/file.ts";
import { readConfig } from "../config/read.ts";
import { globalStore, knowledgeLocation, userMemoryDir, userStore } from "../locations.ts";
import { projectIdPath, readProjectId } from "../project-id.ts";
import { locateProject } from "../projects/locate.ts";
import { filesDirOf, listRegistrations, type Registration } from "../projects/registry.ts";
import type { SavedProject } from "./format.ts";

/** A project on this machine. One of which only the entries are here has no `filesDir`. */
export interface Place extends Omit<SavedProject, "settings"> {
  filesDir?: string;
}

/** The project of the working folder, every registered one whose files are there, and the user's own memory. */
export function listPlaces(args: GlobalArgs): Place[] {
  const all = listRegistrations();
  const here = locateProject(path.resolve(args.dir ?? "."));
  const folders = [
    // A copy made from a template has the id of a repository whose files are elsewhere.
    ...(here && (here.isTrusted || !all.some(({ id, kind }) => id === here.id && kind === "repository")) ? [here] : []),
    ...all.map((each) => ({ ...each, filesDir: filesDirOf(each) })),
    { id: readProjectId(userMemoryDir()), kind: "user", filesDir: userMemoryDir() } as const,
  ];
  const places = new Map<string, Place>();
  for (const { id, kind, filesDir } of folders) {
    if (!id || places.has(id) || readProjectId(filesDir) !== id) continue;
    const name = String(readConfigFile(projectIdPath(filesDir)).name);
    places.set(id, { id, name, kind, filesDir, registrations: all.filter((each) => each.id === id) });
  }
  return [...places.values()];
}

/** Where a project of a backup is on this machine. A repository that was set up before the restore may have another id. */
export function findPlace(saved: SavedProject, places: Place[], all: SavedProject[]): Place | undefined {
  if (saved.kind === "user") return places.find(({ kind }) => kind === "user");
  const isSame = (own: Registration, other: Registration): boolean =>
    own.inside === other.inside &&
    ((own.remote !== null && own.remote === other.remote) ||
      ((own.dir === other.dir || !own.remote || !other.remote) &&
        own.first_commits.some((commit) => other.first_commits.includes(commit))));
  return (
    places.find(
      ({ id, kind, registrations }) =>
        id === saved.id && (registrations.length > 0 || saved.kind !== "repository" || kind === saved.kind),
    ) ??
    places.find(
      ({ id, kind, registrations }) =>
        kind === "repository" &&
        !all.some((other) => other.id === id) &&
        saved.kind === kind &&
        registrations.some((own) => saved.registrations.some((other) => isSame(own, other))),
    )
  );
}

export function storeOf({ kind, filesDir }: Pick<Place, "kind" | "filesDir">): string {
  if (kind === "user") return userStore();
  return filesDir ? knowledgeLocation(filesDir, readConfig(filesDir)) : globalStore();
}
