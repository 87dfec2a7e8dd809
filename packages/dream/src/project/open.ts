import { existsSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import path from "node:path";
import { type Embedder, messageOf, updateFile } from "@botholomew/base";
import { type KnowledgeReader, type KnowledgeStore, openKnowledge, type ProjectIdentity } from "@botholomew/knowledge";
import { openPrompts, type PromptStore } from "@botholomew/prompts";
import { openThreads, type ThreadStore } from "@botholomew/threads";
import { v7 as uuidv7 } from "uuid";
import type { ThreadReader } from "../core/engine.ts";
import { DreamError } from "../core/errors.ts";
import type { FileOptions } from "../core/options.ts";
import { withCurrentSearch } from "./current-search.ts";
import { hidingSecrets } from "./hide-secrets.ts";
import { readText } from "./read-text.ts";
import { reachUserMemory, type UserMemory, type UserOptions } from "./user-memory.ts";

export interface Project extends ProjectIdentity {
  /** Where the agent works. Published files, instruction files and imports go by it. */
  readonly dir: string;
  /** Where its threads, prompts, id and diary are. In an agent's own folder, the same as `dir`. */
  readonly filesDir: string;
  /** The checkout whose team memory is read. */
  readonly teamDir?: string;
  readonly threads: ThreadStore;
  readonly prompts: PromptStore;
  readonly knowledge: KnowledgeStore;
  /** What every change keeps in step, unless its own options say otherwise. */
  readonly files: FileOptions;
  readonly embedder?: Embedder;
  /** Only if it was asked for. */
  readonly user?: UserMemory<Project>;
  readonly onChange?: () => void;
  now(): Date;
  close(): Promise<void>;
}

/** A project that cannot be changed. Only `apply/` is handed more. */
export interface ProjectReader
  extends Pick<Project, "id" | "name" | "dir" | "filesDir" | "teamDir" | "files" | "embedder" | "now"> {
  readonly threads: ThreadReader & Pick<ThreadStore, "activity">;
  readonly prompts: Pick<PromptStore, "list" | "read">;
  readonly knowledge: KnowledgeReader & Pick<KnowledgeStore, "count" | "readState" | "project">;
  readonly user?: UserMemory<ProjectReader>;
}

export interface ProjectOptions extends FileOptions {
  /** Keep the project's own files in this folder, and so out of a code repository. */
  filesDir?: string;
  /** Read `.botholomew/memory/` in this checkout too. Other people write it, so give this only with the user's consent. */
  teamDir?: string;
  /** A SQLite file or a `postgres://` URL. By default, `dreams/knowledge.db` in the project. */
  knowledge?: string;
  /** Reach one person's memory for all their projects. Leave it out where projects belong to different people. */
  user?: UserOptions;
  /** With one, searches and the local engine go by meaning as well as by words. */
  embedder?: Embedder;
  /** Called after entries were written or erased, here or in the user's memory, for a program that keeps a copy of some. */
  onChange?: () => void;
  now?: () => Date;
}

/** Opens the three stores of a folder. A folder with no id yet is given one, in `dreams/project.json`. */
export async function openProject(folder: string, options: ProjectOptions = {}): Promise<Project & AsyncDisposable> {
  const dir = path.resolve(folder);
  const filesDir = path.resolve(options.filesDir ?? dir);
  const { diaryPath = "DREAMS.md" } = options;
  const now = options.now ?? ((): Date => new Date());
  const { embedder, onChange } = options;
  const project = await identify(filesDir, path.basename(dir));
  const location = options.knowledge ?? path.join(filesDir, "dreams", "knowledge.db");
  const knowledge = withCurrentSearch(
    await openKnowledge({ location, project, now, embedder: embedder && hidingSecrets(embedder) }),
  );
  const user =
    options.user &&
    reachUserMemory<Project>(options.user, (home, files) => openProject(home, { ...files, embedder, onChange, now }));
  const close = (): Promise<void> => knowledge.close().finally(user?.close);
  return {
    ...project,
    dir,
    filesDir,
    teamDir: options.teamDir && path.resolve(options.teamDir),
    threads: openThreads(filesDir, { now, embedder }),
    prompts: openPrompts(filesDir),
    knowledge,
    embedder,
    user,
    onChange,
    now,
    files: {
      publish: options.publish,
      diaryPath: diaryPath && filesDir !== dir ? path.resolve(filesDir, diaryPath) : diaryPath,
    },
    close,
    [Symbol.asyncDispose]: close,
  };
}

async function identify(dir: string, folderName: string): Promise<ProjectIdentity> {
  const file = path.join(dir, "dreams", "project.json");
  const text = (await readText(file)) ?? (await createIdentity(file, folderName));
  const hint = "Restore it from version control: the project's knowledge is filed under the id in it.";
  try {
    const { format, id, name } = JSON.parse(text.trim());
    if (format !== 1) throw new Error(`its format is ${format}, and this version reads format 1`);
    if (typeof id !== "string" || !id || typeof name !== "string") throw new Error("it needs an id and a name");
    return { id, name };
  } catch (cause) {
    throw new DreamError("invalid_project", `Cannot read ${file}: ${messageOf(cause)}.`, { hint, cause });
  }
}

/** Processes that race here all end up with the winner's id. */
async function createIdentity(file: string, name: string): Promise<string> {
  const create = (at: string, text: string): Promise<void> => updateFile(at, () => (existsSync(at) ? undefined : text));
  await mkdir(path.dirname(file), { recursive: true });
  await create(path.join(path.dirname(file), ".gitignore"), "*\n!.gitignore\n!project.json\n");
  await create(file, `${JSON.stringify({ format: 1, id: uuidv7(), name }, null, 2)}\n`);
  return readFile(file, "utf8");
}
