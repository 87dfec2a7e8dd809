import { existsSync } from "node:fs";
import path from "node:path";
import { hasExpired, isCurrent, restsOnPerson } from "../core/changes.ts";
import { DreamError } from "../core/errors.ts";
import type { Operation } from "../project/operation.ts";
import { recordKind } from "../project/record-kind.ts";
import type { StagedProject } from "../project/staged-project.ts";
import { isOwnSkill, renderSkill, skillName } from "./skill-file.ts";

/** The procedures that are published, and the name of each one's skill. */
const SKILLS = recordKind<[logicalPath: string, name: string][]>("skills");

const HOSTS = [
  { folder: ".claude/skills", signs: [".claude", "CLAUDE.md", "CLAUDE.local.md"] },
  { folder: ".agents/skills", signs: [".agents", ".codex", ".gemini", "AGENTS.md", "GEMINI.md"] },
];

/** Keeps a skill for each current procedure, and for no other. A procedure is stored only once a person approves it. */
export async function publishSkills(staged: StagedProject): Promise<void> {
  const known = new Map((await SKILLS.read(staged.state)) ?? []);
  const written = staged.writes.flatMap(({ kind, logical_path }) => (kind === "procedure" ? logical_path : []));
  const paths = [...new Set([...known.keys(), ...written])];
  if (paths.length === 0) return;
  const [entries, used] = [await staged.readEntries(paths), foldersInUse(staged.operation)];
  for (const logicalPath of paths) {
    const entry = entries.get(logicalPath);
    const holds =
      isCurrent(entry) && entry.kind === "procedure" && restsOnPerson(entry) && !hasExpired(entry, staged.now);
    const name = known.get(logicalPath) ?? skillName(logicalPath, [...known.values()]);
    const own = (await staged.knowledge.versions(logicalPath)).map((version) => renderSkill(name, version));
    for (const { folder } of HOSTS) {
      const file = `${folder}/${name}/SKILL.md`;
      const isThere = existsSync(path.join(staged.project.dir, file));
      if (isThere || (holds && used.includes(folder)))
        await stageSkill(staged, file, holds ? renderSkill(name, entry) : null, own);
    }
    if (holds) known.set(logicalPath, name);
    else known.delete(logicalPath);
  }
  staged.state.put(SKILLS.put([...known]));
}

/** Those of the agents that the project shows signs of, and Claude Code's if it shows none. */
function foldersInUse({ project, published }: Operation): string[] {
  const shows = (sign: string): boolean =>
    published.some((target) => target.path === sign) || existsSync(path.join(project.dir, sign));
  const hosts = HOSTS.filter(({ signs }) => signs.some(shows));
  return (hosts.length > 0 ? hosts : HOSTS.slice(0, 1)).map(({ folder }) => folder);
}

async function stageSkill(staged: StagedProject, file: string, skill: string | null, own: string[]): Promise<void> {
  const { warn } = staged.operation.observer;
  try {
    await staged.files.edit("published", file, (text) => {
      if (!text || isOwnSkill(text, own)) return skill;
      warn(
        `${file} was edited by hand or is a teammate's, so it is left as it is. Delete it to have it follow its procedure.`,
      );
      return text;
    });
  } catch (error) {
    if (!(error instanceof DreamError)) throw error;
    warn(error.message);
  }
}
