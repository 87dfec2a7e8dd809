import path from "node:path";
import { CliError } from "../../errors.ts";
import { hasProjectId } from "../../project-id.ts";
import { applyEdit } from "../../setup/file-edit.ts";

const prompt = (title: string, introduction: string): string =>
  `---\ntitle: ${title}\nloading: always\nagent-modification: true\n---\n\n# ${title}\n\n${introduction}\n\n`;

/** What `init` writes. */
export const LAYOUT: Record<string, string> = {
  // A default written here would override the user's own setting.
  "config/config.json": "{}\n",
  "prompts/beliefs.md": prompt("Beliefs", "Standing instructions, to follow in every conversation."),
  "prompts/goals.md": prompt("Goals", "What we are working towards."),
};

/** Each private folder ignores our files by name, since an app may keep its own there too. */
export const IGNORES: Record<string, string> = {
  "threads/.gitignore":
    "# Conversations are private. Delete this file to commit them.\n/????-??-??/\n/*.csv\n/.deleted/\n",
  "logs/.gitignore": "/botholomew.log*\n/????-??-??/\n",
  "dreams/.gitignore": "/cache/\n/folders.json\n/knowledge.db*\n/*.tmp\n",
};

/** In a folder that is no project yet, an ignore file that is there already is the app's, and is added to. */
export async function hideOurFiles(dir: string): Promise<void> {
  const isNew = !hasProjectId(dir);
  for (const [name, lines] of Object.entries(IGNORES)) {
    const edit = (text: string | null): string =>
      text === null || (isNew && !text.includes(lines)) ? `${text?.replace(/[^\n]$/, "$&\n") ?? ""}${lines}` : text;
    await applyEdit({ path: path.join(dir, name), why: "", edit });
  }
}

export function checkPublished(file: string | undefined): void {
  if (file === undefined || /\.(?:md|markdown|mdc)$/i.test(file)) return;
  throw new CliError("usage", `--publish takes a Markdown file, not "${file}".`, { hint: "Try --publish CLAUDE.md" });
}
