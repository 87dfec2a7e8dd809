import fs from "node:fs";
import path from "node:path";
import { codeOf, removeDrafts } from "@botholomew/base";

/** `dreams/cache/`: private, ignored by git, and safe to delete at any time. A file's name carries its format's version. */
export class CacheFolder {
  readonly #dir: string;

  constructor(projectDir: string) {
    this.#dir = path.resolve(projectDir, "dreams", "cache");
  }

  /** The file's path, if it is there. A symbolic link, which could arrive with a clone and lead anywhere, is not. */
  find(name: string): string | null {
    const file = path.join(this.#dir, name);
    return fs.existsSync(file) && fs.lstatSync(file).isFile() ? file : null;
  }

  /** The path of a private file that may be written, empty if it is new. Throws where the project is read-only. */
  prepare(name: string): string {
    const file = path.join(this.#dir, name);
    fs.mkdirSync(path.dirname(this.#dir), { recursive: true });
    fs.mkdirSync(this.#dir, { recursive: true, mode: 0o700 });
    createOnce(path.join(this.#dir, ".gitignore"), "*\n");
    if (fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) fs.rmSync(file);
    createOnce(file, "");
    fs.accessSync(file, fs.constants.W_OK);
    return file;
  }

  /** Removes every file whose name starts so: other versions, journals, and drafts that a killed process left. */
  erase(prefix: string, { except }: { except?: string } = {}): void {
    const names = fs.existsSync(this.#dir + path.sep) ? fs.readdirSync(this.#dir) : [];
    if (names.length > 0) removeDrafts(path.join(this.#dir, prefix));
    for (const name of names) {
      if (!name.startsWith(prefix) || (except && name.startsWith(except))) continue;
      fs.rmSync(path.join(this.#dir, name), { force: true });
    }
  }
}

function createOnce(file: string, text: string): void {
  try {
    fs.writeFileSync(file, text, { flag: "wx", mode: 0o600 });
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
}
