import { isReadOnly } from "@botholomew/base";
import { changeFile, type FileChange } from "../core/file-change.ts";
import type { StateChange } from "../core/plan.ts";
import type { Operation } from "./operation.ts";
import { recordKind } from "./record-kind.ts";
import { identityOf, isLinked, readTarget, resolveTarget } from "./targets.ts";

/**
 * Gives a file's next text. Null, in or out, means no file. `isOurs` says that we made the file and that no link leads
 * to it: any other file is emptied, and never deleted.
 */
export type FileEdit = (text: string | null, isOurs: boolean) => string | null;

const OUR_MARK = /botholomew/i;

/** Every published file and diary that has held something of ours, by its path. `made` says that we created it. */
export const FILES = recordKind<{ role: FileChange["role"]; made: boolean }>("files");

interface StagedFile extends Pick<FileChange, "role" | "target"> {
  before: string | null;
  after: string | null;
  made: boolean;
}

/** The published files and diaries of a `StagedProject`. Two names for one file share one text. */
export class StagedFiles {
  readonly #operation: Operation;
  readonly #files = new Map<string, StagedFile>();

  constructor(operation: Operation) {
    this.#operation = operation;
  }

  async read(role: FileChange["role"], target: string): Promise<string | null> {
    return (await this.#open(role, target)).after;
  }

  async edit(role: FileChange["role"], target: string, edit: FileEdit): Promise<void> {
    const { project, observer } = this.#operation;
    const file = await this.#open(role, target);
    const isOurs = file.before === null || (file.made && !isLinked(project.dir, target));
    const next = edit(file.after, isOurs) ?? (isOurs ? null : "");
    if (next !== file.before && isReadOnly(resolveTarget(project.dir, target)))
      observer.warn(`${target} is read-only, so it was not brought up to date.`);
    else file.after = next;
  }

  async toChanges(): Promise<{ files: FileChange[]; state: StateChange }> {
    const all = [...this.#files.values()];
    const files = await Promise.all(all.map((file) => changeFile(file.role, file.target, file.before, file.after)));
    const { knowledge } = this.#operation.project;
    const state: StateChange = {};
    for (const { role, target, before, after, made } of all) {
      const isNew = before === null && after !== null;
      // One that has lost our part stays listed, since another branch may still have it.
      if (isNew || OUR_MARK.test(after ?? "") || (before !== null && (await FILES.read(knowledge, target))))
        Object.assign(state, FILES.put({ role, made: made || isNew }, target));
    }
    return { files: files.flat(), state };
  }

  listChanged(): Pick<FileChange, "role" | "target">[] {
    return [...this.#files.values()]
      .filter(({ before, after }) => before !== after)
      .map(({ role, target }) => ({ role, target }));
  }

  async #open(role: FileChange["role"], target: string): Promise<StagedFile> {
    const { dir, knowledge } = this.#operation.project;
    const identity = identityOf(resolveTarget(dir, target));
    const known = this.#files.get(identity);
    if (known) return known;
    const before = await readTarget(dir, target);
    // One with no trace of us is a person's, whatever stood at its path before.
    const made = OUR_MARK.test(before ?? "") && (await FILES.read(knowledge, target))?.made === true;
    const file = { role, target, before, after: before, made };
    this.#files.set(identity, file);
    return file;
  }
}
