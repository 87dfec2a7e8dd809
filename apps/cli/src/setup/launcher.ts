import { realpathSync } from "node:fs";
import { botholomewHome } from "../config/file.ts";

/** In full, since an agent that an editor starts may not have the shell's PATH or variables. */
export function hookProgram(): string {
  const isWindows = process.platform === "win32";
  const quote = (word: string): string =>
    /^[\w@%+=:,./-]+$/.test(word) ? word : isWindows ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
  const home = process.env.BOTHOLOMEW_HOME && !isWindows ? `BOTHOLOMEW_HOME=${quote(botholomewHome())} ` : "";
  return `${home}${quote(process.execPath)} ${quote(realpathSync(process.argv[1] ?? ""))}`;
}
