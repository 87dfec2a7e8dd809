import fs from "node:fs";
import path from "node:path";
import { foldersUpFrom, realPathOf } from "@botholomew/base";
import { listWorktreeFolders } from "../../checkout/checkout.ts";
import type { Whereabouts } from "../source.ts";
import { aliasesOf, findNamesakes } from "./aliases.ts";
import { type PastFolders, readPastFolders, writePastFolders } from "./past.ts";

/** A project is its repository: its folder by any link, the same folder in each worktree, and those that it once had. */
export class ProjectFolders {
  readonly dir: string;
  readonly #filesDir: string;
  readonly #homeDir: string;
  readonly #folders: PastFolders;
  /** Those that another project had first, each with the time at which this one's was made. */
  readonly #takenOver = new Map<string, number>();
  readonly #matches = new Map<string, string[]>();

  constructor({ projectDir, filesDir = projectDir, clones = [], others = [], homeDir }: Whereabouts) {
    this.dir = realPathOf(path.resolve(projectDir));
    this.#filesDir = filesDir;
    this.#homeDir = realPathOf(path.resolve(homeDir));
    const checkouts = [this.dir, ...clones].flatMap((dir: string): string[] => [dir, ...listWorktreeFolders(dir)]);
    this.#folders = readPastFolders(filesDir, [path.resolve(projectDir), ...checkouts]);
    for (const other of others)
      for (const folder of readPastFolders(other, []).keys())
        if (this.#folders.get(folder) === null && fs.existsSync(folder))
          this.#takenOver.set(folder, fs.statSync(folder).birthtimeMs);
  }

  /** Whether a log was last written before the project's folder took the place of another project's. */
  isPredecessors(folder: string, file: string): boolean {
    if (this.#takenOver.size === 0) return false;
    const writtenAt = fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Number.POSITIVE_INFINITY;
    return this.#findRoots(folder).some((root: string): boolean => writtenAt < (this.#takenOver.get(root) ?? 0));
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

  remember(): void {
    writePastFolders(this.#filesDir, this.#folders);
  }

  #findRoots(folder: string): string[] {
    const roots = [...this.#folders.keys()];
    if (!path.isAbsolute(folder)) {
      const named = roots.filter((root: string): boolean => aliasesOf(root).includes(folder));
      const isOurs = (namesake: string): boolean => this.#findRoots(namesake).length > 0;
      // A flattened name that fits somebody else's folder too does not say whose the log is.
      return named.filter((root: string): boolean => findNamesakes(folder, root).every(isOurs));
    }
    const spellings = [folder, realPathOf(folder)];
    return roots.filter((root: string): boolean => spellings.some((one: string): boolean => this.#reaches(root, one)));
  }

  /** A repository inside the project is not the project. Nor are the folders below a home folder, though its own logs are. */
  #reaches(root: string, place: string): boolean {
    if (!isWithin(place, root)) return false;
    const between = foldersUpFrom(place).filter((folder: string): boolean => !isWithin(root, folder));
    if (between.some((folder: string): boolean => fs.existsSync(path.join(folder, ".git")))) return false;
    return (
      between.length === 0 ||
      !isWithin(this.#homeDir, root) ||
      (fs.existsSync(place) && !fs.existsSync(place + path.sep))
    );
  }
}

function isWithin(folder: string, root: string): boolean {
  const relative = path.relative(root, folder);
  return relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}
