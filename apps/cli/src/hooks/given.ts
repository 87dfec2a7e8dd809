import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { botholomewHome } from "../config/file.ts";
import { fileNameOf } from "../project-id.ts";

const KEPT_MS = 30 * 86_400_000;

/** What each conversation has been given: a folder for each, and in it a file of keys for each answer. No text is kept. */
function root(): string {
  return path.join(botholomewHome(), "hooks", "given-1");
}

function folderOf(conversation: string): string {
  return path.join(root(), fileNameOf(conversation));
}

export function readGiven(conversation: string): string[] {
  const folder = folderOf(conversation);
  const files = existsSync(folder) ? readdirSync(folder) : [];
  return files.flatMap((name) => readFileSync(path.join(folder, name), "utf8").split("\n"));
}

/** False if another process has just given the same, as when both the plugin and the settings name the hook. */
export function claimGiven(conversation: string, keys: string[]): boolean {
  const folder = folderOf(conversation);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  try {
    writeFileSync(path.join(folder, keys[0] ?? ""), keys.join("\n"), { flag: "wx" });
    return true;
  } catch (error) {
    if (error instanceof Error && "code" in error && error.code === "EEXIST") return false;
    throw error;
  }
}

export function clearGiven(conversation: string): void {
  rmSync(folderOf(conversation), { recursive: true, force: true });
}

export function pruneGiven(): void {
  for (const name of existsSync(root()) ? readdirSync(root()) : []) {
    const folder = path.join(root(), name);
    const changed = statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - changed > KEPT_MS) rmSync(folder, { recursive: true, force: true });
  }
}
