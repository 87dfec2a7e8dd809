import { isReadOnly } from "@botholomew/base";
import { changeFile, type FileChange } from "../core/file-change.ts";
import type { StateChange } from "../core/plan.ts";
import { listMadeEarlier, MADE_FILES } from "./file-records.ts";
import type { Operation } from "./operation.ts";
import { identityOf, isLinked, readTarget, resolveTarget } from "./targets.ts";

/**
 * Gives a file's next text. Null, in or out, means no file. `isOurs` says that we made the file and that no link leads
 * to it: any other file is emptied, and never deleted.
 */
export type FileEdit = (text: string | null, isOurs: boolean) => string | null;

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
    if (all.length === 0) return { files: [], state: {} };
    const known = await this.#listMade();
    const made = new Set(known);
    for (const file of all) {
      if (file.made || (file.before === null && file.after !== null)) made.add(file.target);
      else if (file.before !== null) made.delete(file.target);
    }
    return { files: files.flat(), state: MADE_FILES.put([...made]) };
  }

  async #open(role: FileChange["role"], target: string): Promise<StagedFile> {
    const { dir } = this.#operation.project;
    const identity = identityOf(resolveTarget(dir, target));
    const known = this.#files.get(identity);
    if (known) return known;
    const before = await readTarget(dir, target);
    // One with no trace of us is a person's, whatever stood at its path before.
    const made = /botholomew/i.test(before ?? "") && (await this.#listMade()).includes(target);
    const file = { role, target, before, after: before, made };
    this.#files.set(identity, file);
    return file;
  }

  async #listMade(): Promise<string[]> {
    const { knowledge } = this.#operation.project;
    return (await MADE_FILES.read(knowledge)) ?? listMadeEarlier(knowledge);
  }
}
