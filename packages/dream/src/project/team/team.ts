import { isDeepStrictEqual } from "node:util";
import { askGit, type Embedder } from "@botholomew/base";
import type { Entry, KnowledgeReader, KnowledgeStore } from "@botholomew/knowledge";
import { entryAfter, freshWrite } from "../../core/changes.ts";
import { fingerprint, wording } from "../../core/text.ts";
import { looseEntries } from "../loose-entries.ts";
import { recordKind } from "../record-kind.ts";
import { listTeamFiles, TEAM_FOLDER, type TeamFile, teamFileOf } from "./files.ts";
import { parseTeamFiles } from "./parsed.ts";

/** A `Project` is one. */
export interface TeamSource {
  knowledge: KnowledgeReader & Pick<KnowledgeStore, "project" | "readState">;
  teamDir?: string;
  /** A file in which short-lived processes keep what they have parsed of the team's files. */
  teamCache?: string;
  embedder?: Embedder;
}

interface TeamFiles extends Pick<KnowledgeReader, "search"> {
  entries: Entry[];
  /** One sentence for each file that was skipped. */
  problems: string[];
}

/** The team's memory on the branch that is checked out. */
export interface Team extends TeamFiles {
  /** Whether one of the store's own entries gives way to a file, or to a file's deletion. */
  hides(own: Entry): boolean;
  /** Whether it is hidden, and the team no longer says what it says, or has given it an end. */
  overrules(own: Entry): boolean;
}

/** When each of the store's entries was shared, and in which version, by `sharedKey`. */
export const SHARED = recordKind<{ at: string; version: number }>("shared");

const DAY_MS = 86_400_000;
const parsed = new WeakMap<object, { stamp: string; files: Promise<TeamFiles> }>();

/** It holds none of the entry's words, so that forgetting has nothing to find in it. */
export function sharedKey({ logical_path, content }: Pick<Entry, "logical_path" | "content">): string {
  return fingerprint(`${logical_path}\n${wording(content)}`);
}

/** Files are parsed again only when one has changed, so a server that runs for days can call this for every request. */
export async function readTeam(source: TeamSource): Promise<Team> {
  const { teamDir: dir = "", knowledge } = source;
  const listed = dir ? listTeamFiles(dir) : [];
  const stamp = [dir, ...listed.map((file) => file.stamp)].join("\n");
  const known = parsed.get(knowledge);
  const reading = known?.stamp === stamp ? known.files : parseFiles(source, dir, listed);
  parsed.set(knowledge, { stamp, files: reading });
  const [files, shared] = [await reading, dir ? await SHARED.list(knowledge) : undefined];
  const twins = new Map(files.entries.map((entry) => [wording(entry.content), entry]));
  let committed: Map<string, number> | undefined;

  function hides(own: Entry): boolean {
    if (!dir || own.retired || own.project !== knowledge.project.id) return false;
    const [twin, copy] = [twins.get(wording(own.content)), shared?.size ? shared.get(sharedKey(own)) : undefined];
    if (!copy) return twin !== undefined && (!own.guard || isDeepStrictEqual(own.guard, twin.guard));
    if (listed.some(({ name }) => name.normalize("NFC") === own.logical_path)) return true;
    // The file is not here. If this branch once had it, it was deleted, and only newer words bring the entry back.
    committed ??= readCommitted(
      dir,
      [...(shared?.values() ?? [])].map(({ at }) => at),
    );
    const deletedAt = committed.get(teamFileOf(own.logical_path));
    return deletedAt !== undefined && (own.version <= copy.version || Date.parse(own.as_of) < deletedAt);
  }
  function overrules(own: Entry): boolean {
    const twin = twins.get(wording(own.content));
    return (!twin || (twin.expires ?? own.expires) !== own.expires) && hides(own);
  }
  return { ...files, hides, overrules };
}

/** When this branch last changed each of the team's files. Git need not look much further back than the first share. */
function readCommitted(dir: string, sharedAt: string[]): Map<string, number> {
  const since = new Date(Date.parse(sharedAt.sort()[0] ?? "") - DAY_MS).toISOString();
  const flags = ["--full-history", "--no-renames", "--no-show-signature", "--relative", "--name-only", "--format=%ct"];
  const times = new Map<string, number>();
  let time = 0;
  for (const line of askGit(dir, ["log", ...flags, `--since=${since}`, "--", TEAM_FOLDER])) {
    if (/^\d+$/.test(line)) time = Number(line) * 1000;
    else if (!times.has(line)) times.set(line, time);
  }
  return times;
}

async function parseFiles(source: TeamSource, dir: string, listed: TeamFile[]): Promise<TeamFiles> {
  const [{ embedder, teamCache }, { project }] = [source, source.knowledge];
  const { facts, problems } = await parseTeamFiles(dir, listed, teamCache);
  const entries = facts.map(
    (fact): Entry => ({
      ...entryAfter(null, freshWrite(null, { ...fact, author: "person" }), project, fact.as_of),
      team: true,
    }),
  );
  const index = looseEntries(project, embedder);
  entries.forEach(index.put);
  return { entries, problems, search: index.search };
}
