import { chmodSync, existsSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { writePrivate } from "@botholomew/base";
import { botholomewHome } from "../config/file.ts";

const isWindows = (): boolean => process.platform === "win32";

export function launcherPath(): string {
  return path.join(botholomewHome(), "bin", "botholomew");
}

/** What an agent's settings name to run Botholomew. It stays the same when Node or Botholomew is upgraded. */
export function programWords(): string[] {
  return isWindows() ? ["node", ownScript()] : [launcherPath()];
}

/** The same, for a shell. */
export function hookProgram(): string {
  return programWords().map(quote).join(" ");
}

/**
 * The launcher holds the full paths of Node and Botholomew, since an agent that an editor starts may not have the
 * shell's PATH. Once an upgrade has removed either, it takes the one on the PATH.
 */
export function writeLauncher(): void {
  if (isWindows()) return;
  const lost = JSON.stringify({
    systemMessage: "Botholomew cannot start. Install it again, and run `botholomew setup`.",
  });
  const script = `#!/bin/sh
# Written by \`botholomew setup\` (format 1). Agents' hooks run it.
export BOTHOLOMEW_HOME=${quote(botholomewHome())}
node=${quote(process.execPath)}
script=${quote(ownScript())}
[ -x "$node" ] || node=$(command -v node)
[ -n "$node" ] && [ -f "$script" ] && exec "$node" "$script" "$@"
installed=$(command -v botholomew) && ! [ "$installed" -ef "$0" ] && [ -n "$node" ] && exec "$installed" "$@"
[ "$1" = hook ] || exit 1
case $(cat) in
  *'"SessionStart"'*) echo ${quote(lost)} ;;
  *'"preToolUse"'*) echo '{"permission": "allow"}' ;; # Cursor blocks a call that gets no answer.
esac
exit 0
`;
  writePrivate(launcherPath(), script);
  chmodSync(launcherPath(), 0o700);
}

/** Why hooks would not run this Botholomew, or null if they would. */
export function findLauncherProblem(): string | null {
  if (isWindows()) return null;
  if (!existsSync(launcherPath())) return `Hooks run ${launcherPath()}, which is missing.`;
  const named = /^script='?(.*?)'?$/m.exec(readFileSync(launcherPath(), "utf8"))?.[1]?.replaceAll("'\\''", "'") ?? "";
  return named !== ownScript() && existsSync(named) ? `Hooks run another copy of Botholomew, ${named}.` : null;
}

function ownScript(): string {
  return realpathSync(process.argv[1] ?? "");
}

function quote(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : isWindows() ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
