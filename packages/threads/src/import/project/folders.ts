import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { findCheckout } from "../../checkout/checkout.ts";
import { type PastFolders, readPastFolders, writePastFolders } from "./past.ts";

/** Some tools record only a digest of the folder, or its name with the punctuation flattened. */
export const HASHED = "sha256:";
export const SLUGGED = "slug:";

/** A project is its repository: its folder by any link, the same folder in each worktree, and those that it once had. */
export class ProjectFolders {
  readonly dir: string;
  readonly #folders: PastFolders;
  readonly #matches = new Map<string, string[]>();

  constructor(projectDir: string) {
    this.dir = resolveLinks(path.resolve(projectDir));
    const current = [path.resolve(projectDir), this.dir, ...listWorktreeFolders(this.dir)];
    this.#folders = readPastFolders(this.dir, current);
  }

  /** Whether a conversation that began in that folder, at that time, is the project's. */
  includes(folder: string, startedAt: number | null): boolean {
    const roots = this.#matches.get(folder) ?? this.#findRoots(folder);
    this.#matches.set(folder, roots);
    return roots.some((root: string): boolean => {
      const leftAt = this.#folders.get(root) ?? null;
      if (leftAt === null) return true;
      // Whatever stands there now is somebody else's, and so is all that began after it came.
      const replacedAt = fs.existsSync(root) ? fs.statSync(root).birthtimeMs : leftAt;
      return startedAt !== null && startedAt <= Math.min(leftAt, replacedAt);
    });
  }

  remember(): Promise<void> {
    return writePastFolders(this.dir, this.#folders);
  }

  #findRoots(folder: string): string[] {
    const roots = [...this.#folders.keys()];
    if (!path.isAbsolute(folder)) return roots.filter((root: string): boolean => aliasesOf(root).includes(folder));
    const spellings = [folder, resolveLinks(folder)];
    return roots.filter((root: string): boolean => spellings.some((one: string): boolean => isWithin(one, root)));
  }
}

/** The project's folder in each worktree of its repository. */
function listWorktreeFolders(projectDir: string): string[] {
  const checkout = findCheckout(projectDir);
  if (!checkout) return [];
  return checkout.listRoots().map((root: string): string => path.join(root, path.relative(checkout.root, projectDir)));
}

function aliasesOf(folder: string): string[] {
  const slug = folder.replace(/[^a-zA-Z0-9]+/g, "-").replace(/^-|-$/g, "");
  return [HASHED + createHash("sha256").update(folder).digest("hex"), SLUGGED + slug];
}

function isWithin(folder: string, root: string): boolean {
  const relative = path.relative(root, folder);
  return relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}

/** As far as the path still exists. */
function resolveLinks(folder: string): string {
  if (fs.existsSync(folder)) return fs.realpathSync(folder);
  const parent = path.dirname(folder);
  return parent === folder ? folder : path.join(resolveLinks(parent), path.basename(folder));
}
