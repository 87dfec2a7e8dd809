import fs from "node:fs";
import path from "node:path";

/** The project's folder in each worktree of its repository, those deleted but not yet pruned included. */
export function listWorktreeFolders(projectDir: string): string[] {
  const root = foldersUpFrom(projectDir).find((dir: string): boolean => fs.existsSync(path.join(dir, ".git")));
  const common = root && findCommonDir(root);
  if (!root || !common) return [];
  const registry = path.join(common, "worktrees");
  const linked = (fs.existsSync(registry) ? fs.readdirSync(registry) : []).flatMap((name: string): string[] => {
    const dotGit = readPointer(path.join(registry, name, "gitdir"));
    return dotGit ? [path.dirname(dotGit)] : [];
  });
  return [...(path.basename(common) === ".git" ? [path.dirname(common)] : []), ...linked]
    .filter((tree: string): boolean => !fs.existsSync(tree) || isWorktreeOf(tree, common))
    .map((tree: string): string => path.join(tree, path.relative(root, projectDir)));
}

/** What git prints, or nothing where there is no git or no repository. */
export async function askGit(dir: string, args: string[], input: string = ""): Promise<string> {
  const { spawnSync } = await import("node:child_process");
  return spawnSync("git", args, { cwd: dir, input, encoding: "utf8", windowsHide: true }).stdout ?? "";
}

export function foldersUpFrom(dir: string): string[] {
  return dir === path.dirname(dir) ? [dir] : [dir, ...foldersUpFrom(path.dirname(dir))];
}

/** Another repository may since have taken a worktree's place. Renaming the main folder leaves the link back dead. */
function isWorktreeOf(tree: string, common: string): boolean {
  const found = findCommonDir(tree);
  return found === common || (found === null && readPointer(path.join(tree, ".git")) !== null);
}

function findCommonDir(root: string): string | null {
  const gitDir = readPointer(path.join(root, ".git")) ?? path.join(root, ".git");
  const common = readPointer(path.join(gitDir, "commondir")) ?? gitDir;
  return fs.existsSync(common) ? fs.realpathSync(common) : null;
}

/** The path that one of git's one-line files names. */
function readPointer(file: string): string | null {
  try {
    const target = fs.readFileSync(file, "utf8").replace(/^gitdir: /, "");
    return path.resolve(path.dirname(file), target.trim());
  } catch {
    return null;
  }
}
