import type { Entry } from "@botholomew/knowledge";
import { redact } from "@botholomew/threads/redact";
import { fingerprint } from "../core/text.ts";
import { appendBlock, findBlocks, removeBlock } from "./blocks.ts";
import { inline, plainLine } from "./markdown-text.ts";

const LONGEST_NAME = 64;
const LONGEST_DESCRIPTION = 300;
const FRONTMATTER = /^\uFEFF?---\r?\nname: [\w-]+\r?\ndescription: .*\r?\n---\s*$/;
const LIST_MARK = /^\s*(?:[-*]|\d+[.)]) /;

/** Lower case with hyphens, as agents require, and not among those `taken`. */
export function skillName(logicalPath: string, taken: string[]): string {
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
export function renderSkill(name: string, { content }: Pick<Entry, "content">): string {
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
export function isOwnSkill(text: string, skills: string[]): boolean {
  const block = findBlocks(text, "memory").find(({ label, edited }) => label === "skill" && !edited);
  if (!block || !FRONTMATTER.test(removeBlock(text, block))) return false;
  return skills.some((skill) => findBlocks(skill, "memory")[0]?.sum === block.sum);
}
