/** The lines that git prints. There are none where there is no git, no repository, or no answer in time. */
export function askGit(cwd: string, args: string[], timeout: number = 2000, input: string = ""): string[] {
  // A repository's own config can name a program to run for this setting.
  const all = ["-c", "core.fsmonitor=false", "-c", "core.quotePath=false", ...args];
  const { status, stdout } = process.getBuiltinModule("node:child_process").spawnSync("git", all, {
    cwd,
    timeout,
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    windowsHide: true,
  });
  return status === 0 ? stdout.split("\n").filter(Boolean) : [];
}
