import { hash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { dashedName } from "../../sources/index.ts";

/** Some tools record only a digest of the folder, or its name with the punctuation flattened. */
export const HASHED = "sha256:";
export const SLUGGED = "slug:";
export const DASHED = "dashed:";

export function aliasesOf(folder: string): [hashed: string, slugged: string, dashed: string] {
  const dashed = dashedName(folder);
  return [HASHED + hash("sha256", folder), SLUGGED + dashed.replace(/^-+|-+$|-+(?=-)/g, ""), DASHED + dashed];
}

/** The folders on the disk of `folder` that go by that alias of it, as `/a/b-c` and `/a/b/c` both do by theirs. */
export function findNamesakes(alias: string, folder: string): string[] {
  const search = (parent: string): string[] =>
    listFolders(parent).flatMap((child: string): string[] => {
      const start = aliasesOf(child).find((own: string): boolean => alias.startsWith(own));
      return start === undefined ? [] : start === alias ? [child] : search(child);
    });
  return alias.startsWith(HASHED) ? [] : search(path.parse(folder).root);
}

/** A folder that cannot be listed shows no namesake. */
function listFolders(parent: string): string[] {
  try {
    const entries = fs.readdirSync(parent, { withFileTypes: true });
    return entries.flatMap((entry: fs.Dirent) => (entry.isDirectory() ? path.join(parent, entry.name) : []));
  } catch {
    return [];
  }
}
