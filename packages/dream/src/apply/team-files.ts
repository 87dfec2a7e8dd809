import { mkdirSync, rmSync } from "node:fs";
import path from "node:path";
import { writeAtomic } from "@botholomew/base";
import { teamFileOf } from "../project/team/files.ts";

/** A team's file with its next text, or null to delete it. Git is its journal and its undo. */
export type TeamWrite = [logicalPath: string, text: string | null];

export function writeTeamFiles(dir: string, writes: TeamWrite[]): void {
  for (const [logicalPath, text] of writes) {
    const file = path.join(dir, teamFileOf(logicalPath));
    mkdirSync(path.dirname(file), { recursive: true });
    if (text === null) rmSync(file, { force: true });
    else writeAtomic(file, text);
  }
}
