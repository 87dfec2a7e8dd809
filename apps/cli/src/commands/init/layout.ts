const prompt = (title: string, introduction: string): string =>
  `---\ntitle: ${title}\nloading: always\nagent-modification: true\n---\n\n# ${title}\n\n${introduction}\n\n`;

/** What `init` writes. Each private folder ignores itself, so that the repository's own .gitignore is never edited. */
export const LAYOUT: Record<string, string> = {
  // A default written here would override the user's own setting.
  "config/config.json": "{}\n",
  "prompts/beliefs.md": prompt("Beliefs", "Standing instructions, to follow in every conversation."),
  "prompts/goals.md": prompt("Goals", "What we are working towards."),
  "threads/.gitignore": "# Conversations are private. Delete this file to commit them.\n*\n!.gitignore\n",
  "logs/.gitignore": "*\n!.gitignore\n",
};
