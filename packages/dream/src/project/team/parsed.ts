import { readFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { messageOf, writePrivate } from "@botholomew/base";
import { wording } from "../../core/text.ts";
import { type TeamFile, teamFileOf } from "./files.ts";
import type { TeamFact } from "./format.ts";
import { readRevisions } from "./history.ts";

/**
 * What the files hold, and one sentence for each that was skipped. `cache` names a file that keeps each fact under its
 * file's stamp, since parsing 50, or asking git, would take longer than all the rest of a hook.
 */
export async function parseTeamFiles(
  dir: string,
  listed: TeamFile[],
  cache?: string,
): Promise<{ facts: TeamFact[]; problems: string[] }> {
  const known = cache ? readCache(cache) : new Map<string, TeamFact>();
  const [facts, problems]: [Map<string, TeamFact>, string[]] = [new Map(), []];
  for (const { name, stamp, fault } of listed) {
    try {
      if (fault) throw new Error(fault);
      const file = path.join(dir, teamFileOf(name));
      facts.set(stamp, known.get(stamp) ?? (await import("./format.ts")).readTeamFile(name, file));
    } catch (error) {
      const why = messageOf(error).replace(/^The guard|\.$/g, (found) => (found === "." ? "" : "its guard"));
      problems.push(`${teamFileOf(name)} was skipped: ${why}.`.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, "?"));
    }
  }
  const parsed = [...facts].flatMap(([stamp, fact]) => (known.has(stamp) ? [] : fact));
  if (parsed.length > 0) dateByEdits(dir, parsed);
  if (cache && [...facts.keys()].join() !== [...known.keys()].join()) saveCache(cache, facts);
  return { facts: [...facts.values()], problems };
}

/** People do not change `date` when they reword a file, so its words count from when they took the place of others. */
function dateByEdits(dir: string, facts: TeamFact[]): void {
  const [since = ""] = facts.map(({ as_of }) => as_of).sort();
  const edits = readRevisions(dir, since).filter(({ before, after }) => before !== "" && before !== after);
  for (const fact of facts) {
    const edit = edits.find(({ after }) => after === wording(fact.content));
    const saved = edit && statSync(path.join(dir, teamFileOf(fact.logical_path)), { throwIfNoEntry: false });
    // Whoever made the edit saved it before they committed it, and anyone else's file was written later.
    const time = saved ? Math.min(saved.mtimeMs, edit.at + 999) : 0;
    if (time > Date.parse(fact.as_of)) fact.as_of = new Date(time).toISOString();
  }
}

function readCache(file: string): Map<string, TeamFact> {
  try {
    return new Map(JSON.parse(readFileSync(file, "utf8")));
  } catch {
    return new Map();
  }
}

function saveCache(file: string, facts: Map<string, TeamFact>): void {
  try {
    // The words of a deleted file go even if the disk is full.
    rmSync(file, { force: true });
    writePrivate(file, JSON.stringify([...facts]), { flush: false });
  } catch {
    // That costs only time.
  }
}
