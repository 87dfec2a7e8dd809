import { existsSync } from "node:fs";
import path from "node:path";
import { readJson, stringOf } from "@botholomew/base";

export function projectIdPath(dir: string): string {
  return path.join(dir, "dreams", "project.json");
}

export function hasProjectId(dir: string): boolean {
  return existsSync(projectIdPath(dir));
}

/** The id in a folder's `dreams/project.json`, without opening the project, which is what reports a broken file. */
export function readProjectId(dir: string): string | null {
  return stringOf(readJson(projectIdPath(dir))?.id) || null;
}

/** An id arrives with a clone, so it is never trusted to be a plain file name. */
export function fileNameOf(id: string): string {
  return Buffer.from(id)
    .toString("latin1")
    .replace(/[^\w-]/g, (character) => `%${character.charCodeAt(0).toString(16)}`)
    .slice(0, 200);
}
