import { existsSync } from "node:fs";
import path from "node:path";
import type { Entry } from "@botholomew/knowledge";
import { redact } from "@botholomew/threads/redact";
import { hasExpired, isCurrent, restsOnPerson } from "../core/changes.ts";
import { DreamError } from "../core/errors.ts";
import { fingerprint } from "../core/text.ts";
import type { Operation } from "../project/operation.ts";
import { recordKind } from "../project/record-kind.ts";
import type { StagedProject } from "../project/staged-project.ts";
import { appendBlock, findBlocks, removeBlock } from "./blocks.ts";
import { inline, plainLine } from "./markdown-text.ts";

/** The procedures that are published, and the name of each one's skill. */
const SKILLS = recordKind<[logicalPath: string, name: string][]>("skills");

const HOSTS = [
  { folder: ".claude/skills", signs: [".claude", "CLAUDE.md", "CLAUDE.local.md"] },
  { folder: ".agents/skills", signs: [".agents", ".codex", ".gemini", "AGENTS.md", "GEMINI.md"] },
];

const LONGEST_NAME = 64;
const LONGEST_DESCRIPTION = 300;
const FRONTMATTER = /^\uFEFF?---\r?\nname: [\w-]+\r?\ndescription: .*\r?\n---\s*$/;
const LIST_MARK = /^\s*(?:[-*]|\d+[.)]) /;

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

export function isSkillFile(file: string): boolean {
  return HOSTS.some(({ folder }) => file.startsWith(`${folder}/`)) && file.endsWith("/SKILL.md");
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

/** Lower case with hyphens, as agents require, and not among those `taken`. */
function skillName(logicalPath: string, taken: string[]): string {
  const parts =
    logicalPath
      .replace(/^procedures\/|\.md$/g, "")
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  const name = parts.join("-");
  if (name !== "" && name.length <= LONGEST_NAME && !taken.includes(name)) return name;
  return `${name.slice(0, LONGEST_NAME - 7).replace(/-$/, "") || "procedure"}-${fingerprint(logicalPath).slice(0, 6)}`;
}

/** The procedure's first line tells an agent when to use it. */
function renderSkill(name: string, { content }: Pick<Entry, "content">): string {
  const lines = redact(content).trim().split(/\r?\n/);
  const description = [...plainLine(lines[0] ?? "").replace(/[<>]/g, "")].slice(0, LONGEST_DESCRIPTION).join("");
  const body = lines.map((line) => {
    const mark = LIST_MARK.exec(line)?.[0] ?? "";
    return mark + inline(line.slice(mark.length));
  });
  const frontmatter = `---\nname: ${name}\ndescription: ${JSON.stringify(description)}\n---\n`;
  // Claude Code runs a code span that follows an exclamation mark when it loads a skill.
  return appendBlock(frontmatter, "memory", "skill", body.join("\n").replace(/!(?=`)|(?<=`)!/g, " ! "));
}

/** Whether the file is one of these skills, to which nobody has added. A teammate's may have the same name. */
function isOwnSkill(text: string, skills: string[]): boolean {
  const block = findBlocks(text, "memory").find(({ label, edited }) => label === "skill" && !edited);
  if (!block || !FRONTMATTER.test(removeBlock(text, block))) return false;
  return skills.some((skill) => findBlocks(skill, "memory")[0]?.sum === block.sum);
}
