import fs from "node:fs";
import path from "node:path";
import { messageOf } from "@botholomew/base";
import { forget, type Project } from "@botholomew/dream";
import { listWorktreeFolders } from "@botholomew/threads/checkout";
import { withProjectAt } from "../../project.ts";
import { listClones } from "../../projects/locate.ts";
import { printWarning } from "../../terminal/output.ts";

/**
 * A published file reaches the project's other worktrees and clones through git, and their agents load it there. This
 * renders it again wherever it shows one of a forgotten fact's wordings, and returns the files that no longer do.
 */
export async function forgetInOtherCheckouts(
  project: Project,
  logicalPath: string,
  wordings: string[],
): Promise<string[]> {
  const shows = (file: string): boolean => {
    const text = fs.statSync(file, { throwIfNoEntry: false })?.isFile() ? fs.readFileSync(file, "utf8") : "";
    return text.includes("botholomew:") && wordings.some((each) => lettersOf(text).includes(lettersOf(each)));
  };
  const targets = (project.files.publish ?? []).map((each) => (typeof each === "string" ? each : each.path));
  const cleared: string[] = [];
  for (const dir of listOtherCheckouts(project)) {
    try {
      const files = targets.map((target) => path.join(dir, target)).filter(shows);
      if (files.length === 0) continue;
      const folders = { dir, worktreeDir: dir, filesDir: project.filesDir, explicit: false };
      await withProjectAt(folders, (other) => forget(other, logicalPath, { scope: "project" }));
      for (const file of files) {
        if (shows(file)) printWarning(`${file} still holds the fact's words. Remove them by hand if they must go.`);
        else cleared.push(file);
      }
    } catch (error) {
      printWarning(`${dir} may still hold the fact. ${messageOf(error)}`);
    }
  }
  return cleared;
}

function listOtherCheckouts(project: Project): string[] {
  const all = [project.dir, ...listClones(project)].flatMap((dir) => {
    const folders = listWorktreeFolders(dir);
    return folders.length > 0 ? folders : [dir];
  });
  return [...new Set(all)].filter((dir) => dir !== project.dir);
}

/** Publishing escapes markup, and a formatter may wrap the line. */
function lettersOf(text: string): string {
  return text.replace(/&\w+;|[^\p{L}\p{N}]/gu, "");
}
