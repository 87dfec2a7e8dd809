import { cpSync, existsSync, readdirSync, readFileSync, rmdirSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { askGit, writePrivate } from "@botholomew/base";
import { withLock } from "@botholomew/dream/internal";
import { copyMissing, isThread } from "../backup/files.ts";
import { projectConfigPath, readConfigFile } from "../config/file.ts";
import { withProject } from "../project.ts";
import { hasOurConfig } from "../projects/own-folder.ts";
import { register } from "../projects/register.ts";
import { filesDirOf, listRegistrations, type ProjectKey } from "../projects/registry.ts";
import { siteOf } from "../projects/sites.ts";
import { applyEdit } from "./file-edit.ts";

/** An app may since have put files of its own in these folders, so ours are known by name. */
const OURS: Record<string, RegExp> = {
  threads: /^(?:\.deleted|\d{4}-\d\d-\d\d|[\da-f-]{36}\.csv)$/,
  dreams: /^(?:project\.json|folders\.json|cache|knowledge\.db.*)$/,
  logs: /^botholomew\.log/,
};
/** They may be in use without a lock, and opening a lock's file to copy it would release the lock. */
const REBUILT = /^dreams\/(?:cache|knowledge\.db-(?:locks|shm))$/;
const OUR_GITIGNORE =
  /^(?:# Conversations are private.*\n)?\*\n!\.gitignore\n(?:!project\.json\n)?$|^\/botholomew\.log\*\n$/;
const HEADING = "# Botholomew";
const EXCLUDED =
  /^(?:dreams|threads|logs)\/(?:project\.json|\.gitignore|[?-]+\/|botholomew\.log\*)?$|\.(?:md|markdown|mdc)$/;
/** In the new folder while the move is unfinished. It lists what is still to be deleted from the working tree. */
const UNFINISHED = "moving.json";

/** Whether setup left this project's files in the working tree. They are then hidden by git's `info/exclude`, which `init` never uses. */
export function isLeftInTree(dir: string): boolean {
  const exclude = findExclude(dir);
  const lines = exclude && existsSync(exclude.file) ? readFileSync(exclude.file, "utf8").split(/\r?\n/) : [];
  const isHidden = ["dreams/", "dreams/project.json"].some((name) => lines.includes(`${exclude?.base}${name}`));
  return lines.includes(HEADING) && isHidden && !existsSync(path.join(dir, "prompts", "beliefs.md"));
}

/**
 * Copies a repository's files out of its working tree, and then registers their new place. Until that one write the
 * old files are the project, and after it the new ones are, so a move that is killed loses nothing. The locks keep
 * writers waiting meanwhile, and each then finds that the project has moved.
 */
export function copyOut(project: ProjectKey): Promise<void> {
  return withProject({ dir: project.dir }, (opened, config) =>
    withLock(opened, {}, async () => copyAndRegister(project, config.dream_diary_path)),
  );
}

function copyAndRegister(project: ProjectKey, diary: string): void {
  const { dir } = project;
  const [names, filesDir] = [listOurs(dir, diary), filesDirOf(project)];
  // A copy of the repository, or another setup, has moved there first. This folder joins it, and keeps its files.
  if (listRegistrations().some((other) => filesDirOf(other) === filesDir)) return;
  rmSync(filesDir, { recursive: true, force: true });
  const { llm, anthropic_api_key: key } = readConfigFile(projectConfigPath(dir));
  // The app may use that file too, so it is copied and never deleted.
  const config = hasOurConfig(dir) || llm || key ? [path.relative(dir, projectConfigPath(dir))] : [];
  // A store's log goes before the store, into which a reader may fold it at any time.
  const copied = names
    .filter((name) => !REBUILT.test(name))
    .sort()
    .reverse();
  for (const name of [...copied, ...config])
    cpSync(path.join(dir, name), path.join(filesDir, name), {
      recursive: true,
      dereference: true,
      preserveTimestamps: true,
    });
  claimPastFolders(filesDir);
  const tops = new Set(names.map((name) => name.split("/")[0] ?? name));
  const committed = askGit(dir, ["ls-files", "--", ...tops], 60_000);
  const remove = names.filter((name) => !committed.some((file) => `${file}/`.startsWith(`${name}/`)));
  writePrivate(path.join(filesDir, UNFINISHED), JSON.stringify({ format: 1, dir, remove }));
  register(project);
}

/** Deletes the old files of a move, be it this run's or one that was killed. What git tracks stays. */
export async function finishMove(project: ProjectKey): Promise<void> {
  const file = path.join(filesDirOf(project), UNFINISHED);
  const [{ dir }, { dir: from, remove }] = [project, readConfigFile(file)];
  if (from !== dir || !Array.isArray(remove)) return;
  // A chat or an import adds to threads without the locks.
  copyMissing(dir, filesDirOf(project), isThread);
  for (const name of remove) rmSync(path.join(dir, String(name)), { recursive: true, force: true });
  for (const folder of Object.keys(OURS).map((name) => path.join(dir, name)))
    if (existsSync(folder + path.sep) && readdirSync(folder).length === 0) rmdirSync(folder);
  const exclude = findExclude(dir);
  if (exclude)
    await applyEdit({ path: exclude.file, why: "", edit: (text) => text && withoutOurs(text, exclude.base) });
  rmSync(file);
}

function listOurs(dir: string, diary: string): string[] {
  const inFolders = Object.entries(OURS).flatMap(([folder, pattern]) =>
    (existsSync(path.join(dir, folder) + path.sep) ? readdirSync(path.join(dir, folder)) : [])
      .filter((name) =>
        name === ".gitignore"
          ? OUR_GITIGNORE.test(readFileSync(path.join(dir, folder, name), "utf8"))
          : pattern.test(name),
      )
      .map((name) => `${folder}/${name}`),
  );
  const diaries =
    path.isAbsolute(diary) || diary.startsWith("..") ? [] : [diary, diary.replace(/\.\w+$/, ".archive$&")];
  return [...inFolders, ...diaries.filter((name) => existsSync(path.join(dir, name)))];
}

/** The importer believes its list of the project's earlier folders only in the folder where it was written. */
function claimPastFolders(filesDir: string): void {
  const file = path.join(filesDir, "dreams", "folders.json");
  const inode = String(statSync(filesDir, { bigint: true }).ino);
  if (existsSync(file)) writePrivate(file, JSON.stringify({ ...readConfigFile(file), inode }));
}

function findExclude(dir: string): { file: string; base: string } | null {
  const { checkout, inside } = siteOf(dir);
  const folders = inside.split(path.sep).filter(Boolean);
  const base = ["", ...folders.map((name) => name.replace(/[\\*?[\]]/g, "\\$&")), ""].join("/");
  return checkout && { file: path.join(checkout.commonDir, "info", "exclude"), base };
}

/** Our lines follow our heading. Another project in the same repository has a heading of its own. */
function withoutOurs(text: string, base: string): string {
  const lines = text.split(/(?<=\n)/);
  const isOurs = (line: string = ""): boolean => line.startsWith(base) && EXCLUDED.test(line.slice(base.length).trim());
  const start = lines.findIndex((line, index) => line.trim() === HEADING && isOurs(lines[index + 1]));
  if (start === -1) return text;
  const last = lines.findIndex((line, index) => index > start && isOurs(line) && line.includes(".archive."));
  const end = lines.findIndex((line, index) => index > start && (!isOurs(line) || (last !== -1 && index > last)));
  return lines.toSpliced(start, (end === -1 ? lines.length : end) - start).join("");
}
