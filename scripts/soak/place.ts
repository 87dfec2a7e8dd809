import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { Readable } from "node:stream";
import { exportKnowledge, importKnowledge } from "@botholomew/knowledge";
import type { Database } from "./database.ts";

/** A project's files and the export of its store. */
export interface Saved {
  id: string;
  files: Map<string, Buffer>;
  store: string;
}

export interface Ended {
  /** Null if it was killed. */
  code: number | null;
  stdout: string;
  stderr: string;
  ms: number;
}

/** A folder and a store in which to run the built CLI. */
export class Place {
  readonly dir: string;
  readonly home: string;
  readonly #cli: string;
  readonly #database: Database | undefined;
  id = "";

  constructor(root: string, cli: string, database: Database | undefined) {
    this.dir = path.join(root, "project");
    this.home = path.join(root, "home");
    this.#cli = cli;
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
    const env = { HOME: this.home, BOTHOLOMEW_HOME: this.home, BOTHOLOMEW_KNOWLEDGE_URL: this.#database?.url };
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
    let store = "";
    for await (const line of exportKnowledge({ location: this.#location, projectId: this.id })) store += line;
    return { id: this.id, files: readFiles(this.dir), store };
  }

  async restore(saved?: Saved): Promise<void> {
    this.id = randomUUID();
    await this.#database?.empty();
    for (const folder of [this.dir, this.home]) {
      fs.rmSync(folder, { recursive: true, force: true });
      fs.mkdirSync(folder, { recursive: true });
    }
    const renamed = (text: string | Buffer): string => text.toString().replaceAll(saved?.id ?? this.id, this.id);
    for (const [file, bytes] of saved?.files ?? []) if (!file.startsWith("dreams/")) this.write(file, renamed(bytes));
    this.write("dreams/project.json", JSON.stringify({ format: 1, id: this.id, name: "project" }));
    if (saved?.store)
      await importKnowledge({ location: this.#location, input: Readable.from([Buffer.from(renamed(saved.store))]) });
  }
}

export function readFiles(dir: string): Map<string, Buffer> {
  const names = fs.readdirSync(dir, { recursive: true, encoding: "utf8" }).sort();
  const files = names.filter((name: string): boolean => fs.statSync(path.join(dir, name)).isFile());
  return new Map(files.map((name: string): [string, Buffer] => [name, fs.readFileSync(path.join(dir, name))]));
}
