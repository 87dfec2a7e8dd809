import { existsSync, readFileSync } from "node:fs";
import path from "node:path";

export function projectIdPath(dir: string): string {
  return path.join(dir, "dreams", "project.json");
}

export function hasProjectId(dir: string): boolean {
  return existsSync(projectIdPath(dir));
}

/** The id in a folder's `dreams/project.json`, without opening the project, which is what reports a broken file. */
export function readProjectId(dir: string): string | null {
  try {
    const { id } = JSON.parse(readFileSync(projectIdPath(dir), "utf8").trim());
    return typeof id === "string" && id !== "" ? id : null;
  } catch {
    return null;
  }
}

/** An id arrives with a clone, so it is never trusted to be a plain file name. */
export function fileNameOf(id: string): string {
  return Buffer.from(id)
    .toString("latin1")
    .replace(/[^\w-]/g, (character) => `%${character.charCodeAt(0).toString(16)}`)
    .slice(0, 200);
}
