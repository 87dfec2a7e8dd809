import { spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { exportKnowledge, importKnowledge } from "@botholomew/knowledge";
import type { Database } from "./database.ts";

/** All that is in a place, by its path there, and the exports of its stores. */
export interface Saved {
  folders: string[];
  files: Map<string, Buffer>;
  store: string;
  user: string;
}

export interface Ended {
  /** Null if it was killed. */
  code: number | null;
  stdout: string;
  stderr: string;
  ms: number;
}

/** A home, an agent's own folder and a repository, in which to run the built CLI. */
export class Place {
  readonly root: string;
  readonly dir: string;
  readonly home: string;
  readonly #cli: string;
  readonly #database: Database | undefined;

  constructor(root: string, cli: string, database: Database | undefined) {
    this.root = root;
    this.dir = path.join(root, "project");
    this.home = path.join(root, "home");
    this.#cli = cli;
    for (const folder of [this.dir, this.home]) fs.mkdirSync(folder);
    this.#database = database;
  }

  get #location(): string {
    return this.#database?.url ?? path.join(this.home, "knowledge.db");
  }

  write(file: string, content: string | Buffer): void {
    fs.mkdirSync(path.dirname(path.join(this.dir, file)), { recursive: true });
    fs.writeFileSync(path.join(this.dir, file), content);
  }

  /** `arm` is given the way to kill the process, and returns the way to stand down. */
  run(args: string[], arm?: (kill: () => void) => () => void): Promise<Ended> {
    const env = {
      PATH: "/usr/bin:/bin",
      HOME: this.home,
      BOTHOLOMEW_HOME: this.home,
      BOTHOLOMEW_KNOWLEDGE_URL: this.#database?.url,
    };
    const start = performance.now();
    const child = spawn(process.execPath, [this.#cli, ...args, "--json"], { cwd: this.dir, env, timeout: 300_000 });
    const disarm = arm?.((): void => void child.kill("SIGKILL"));
    let [stdout, stderr] = ["", ""];
    child.stdout.on("data", (chunk: Buffer): string => (stdout += chunk));
    child.stderr.on("data", (chunk: Buffer): string => (stderr += chunk));
    return new Promise((resolve, reject): void => {
      child.on("error", reject).on("close", (code: number | null): void => {
        disarm?.();
        resolve({ code, stdout, stderr, ms: performance.now() - start });
      });
    });
  }

  async succeed(...args: string[]): Promise<{ id: string }> {
    const { code, stdout, stderr } = await this.run(args);
    if (code !== 0) throw new Error(`botholomew ${args.join(" ")} exited ${code}: ${stderr}`);
    return JSON.parse(stdout);
  }

  async save(): Promise<Saved> {
    const names = listNames(this.root);
    const isFolder = (name: string): boolean => fs.statSync(path.join(this.root, name)).isDirectory();
    const stores = [this.#location, path.join(this.home, "user/dreams/knowledge.db")];
    const [store = "", user = ""] = await Promise.all(stores.map(exportOf));
    const files = names.filter((name: string): boolean => !isFolder(name));
    return {
      folders: names.filter(isFolder),
      files: new Map(files.map((name): [string, Buffer] => [name, fs.readFileSync(path.join(this.root, name))])),
      ...{ store, user },
    };
  }

  /** A folder that stays is not made again, since a project is registered by its folder's inode. */
  async restore({ folders, files, store }: Saved): Promise<void> {
    for (const name of listNames(this.root).filter((each: string): boolean => !folders.includes(each)))
      fs.rmSync(path.join(this.root, name), { recursive: true, force: true });
    for (const name of folders) fs.mkdirSync(path.join(this.root, name), { recursive: true });
    for (const [name, bytes] of files) fs.writeFileSync(path.join(this.root, name), bytes);
    await this.#database?.empty();
    if (this.#database && store) await importKnowledge({ location: this.#location, input: [store] });
  }
}

/** No command changes what is in `.git`. */
function listNames(root: string): string[] {
  const names = fs.readdirSync(root, { recursive: true, encoding: "utf8" });
  return names.filter((name: string): boolean => !name.includes(".git/")).sort();
}

/** A SQLite file is read through a copy, since to also read its bytes in this process would drop the driver's locks. */
async function exportOf(location: string): Promise<string> {
  if (!path.isAbsolute(location)) return text(exportKnowledge({ location }));
  if (!fs.existsSync(location)) return "";
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "botholomew-soak-"));
  const copy = path.join(folder, "knowledge.db");
  for (const end of ["", "-wal"]) if (fs.existsSync(location + end)) fs.copyFileSync(location + end, copy + end);
  return text(exportKnowledge({ location: copy })).finally((): void => fs.rmSync(folder, { recursive: true }));
}
