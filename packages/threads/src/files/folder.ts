import fs from "node:fs";
import path from "node:path";
import { codeOf } from "@botholomew/base";
import { ThreadError } from "../errors.ts";
import { Damage } from "../format/damage.ts";
import { timeOfId } from "./ids.ts";
import { type OnProblem, problemOf, readOrReport } from "./problems.ts";
import type { ThreadFile } from "./thread-file.ts";

const EXTENSION = ".csv";
const MAX_DEPTH = 4;
const LISTED_MATCHES = 5;
const RECENT_WALK_MS = 2000;

interface Walker {
  visit(file: ThreadFile): unknown;
  onProblem?: OnProblem;
  beforeFolder?(dir: string): void;
}

/** The `threads/` folder: which file holds which thread. */
export class ThreadFolder {
  readonly root: string;
  /** Where threads outside their usual place were last seen, so that reading many of them takes one walk. */
  #seen = new Map<string, ThreadFile>();
  #walkedAt = Number.NEGATIVE_INFINITY;

  constructor(projectDir: string) {
    this.root = path.resolve(projectDir, "threads");
  }

  /** One file for each id, in no particular order. A second file with the same id is a problem. */
  list(onProblem?: OnProblem, beforeFolder?: (dir: string) => void): ThreadFile[] {
    const files = new Map<string, ThreadFile>();
    const visit = (file: ThreadFile): void => {
      const first = files.get(file.id);
      if (!first) return void files.set(file.id, file);
      const [kept, copy] = file.path === this.#usualPath(file.id) ? [file, first] : [first, file];
      files.set(file.id, kept);
      onProblem?.(problemOf(copy, new Damage(null, `${kept.path} has the same id, and is read instead`)));
    };
    walk(this.root, 0, { visit, onProblem, beforeFolder });
    this.#seen = files;
    this.#walkedAt = performance.now();
    return [...files.values()];
  }

  /** Looks no further than it must. */
  holdsMoreThan(count: number): boolean {
    let seen = 0;
    return walk(this.root, 0, { visit: (): boolean => ++seen > count });
  }

  find(id: string): ThreadFile | null {
    const known = this.#findKnown(id);
    if (known) return known;
    this.list();
    return this.#seen.get(id) ?? null;
  }

  /** Trusts a recent walk, so that creating thousands of threads does not take a walk for each. */
  isTaken(id: string): boolean {
    const recent = performance.now() - this.#walkedAt < RECENT_WALK_MS;
    return (recent ? this.#findKnown(id) : this.find(id)) !== null;
  }

  get(id: string): ThreadFile {
    const file = this.find(id);
    if (file) return file;
    throw notFound(id);
  }

  resolve(prefix: string): string {
    if (this.find(prefix)) return prefix;
    const wanted = prefix.toLowerCase();
    const matches = [...this.#seen.keys()].filter((id) => wanted && id.toLowerCase().startsWith(wanted)).sort();
    const [only] = matches;
    if (only === undefined) throw notFound(prefix);
    if (matches.length === 1) return only;
    const listed = matches.slice(0, LISTED_MATCHES).join(", ") + (matches.length > LISTED_MATCHES ? ", …" : "");
    throw new ThreadError(
      "ambiguous_id",
      `${matches.length} threads have an id that starts with ${prefix}: ${listed}`,
      {
        hint: "Give more of the id.",
      },
    );
  }

  /** Where a new thread goes: under the UTC date in its id, or else that of its start. */
  place(id: string, startedAt: Date): ThreadFile {
    const file = { id, path: this.#usualPath(id) ?? this.#datedPath(id, startedAt) };
    this.#seen.set(id, file);
    return file;
  }

  #findKnown(id: string): ThreadFile | null {
    const found = [this.#usualPath(id), this.#seen.get(id)?.path].find((file) => file && fs.existsSync(file));
    return found ? { id, path: found } : null;
  }

  #usualPath(id: string): string | null {
    const time = timeOfId(id);
    return time === null ? null : this.#datedPath(id, new Date(time));
  }

  #datedPath(id: string, date: Date): string {
    return path.join(this.root, date.toISOString().slice(0, 10), id + EXTENSION);
  }
}

/**
 * Goes by names alone, which is quicker than asking what each entry is: whatever is no CSV is tried as a folder. It
 * stops, and returns true, once `visit` does.
 */
function walk(dir: string, depth: number, walker: Walker): boolean {
  const { visit, onProblem, beforeFolder } = walker;
  beforeFolder?.(dir);
  const prefix = dir + path.sep;
  return (readOrReport({ id: "", path: dir }, onProblem, readNames) ?? []).some((name): unknown => {
    if (name.startsWith(".")) return false;
    if (name.endsWith(EXTENSION) || name.toLowerCase().endsWith(EXTENSION)) {
      return visit({ id: name.slice(0, -EXTENSION.length), path: prefix + name });
    }
    return depth < MAX_DEPTH && walk(prefix + name, depth + 1, walker);
  });
}

function readNames(folder: ThreadFile): string[] {
  try {
    return fs.readdirSync(folder.path);
  } catch (error) {
    if (codeOf(error) === "ENOTDIR") return [];
    throw error;
  }
}

function notFound(id: string): ThreadError {
  return new ThreadError("not_found", `There is no thread ${JSON.stringify(id)}.`, {
    hint: "List the threads to see their ids.",
  });
}
