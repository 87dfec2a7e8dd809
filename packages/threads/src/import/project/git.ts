/** What git prints, or nothing where there is no git or no repository. */
export async function askGit(dir: string, args: string[], input: string = ""): Promise<string> {
  const { spawnSync } = await import("node:child_process");
  return spawnSync("git", args, { cwd: dir, input, encoding: "utf8", windowsHide: true }).stdout ?? "";
}
