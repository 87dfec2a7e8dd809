import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { askGit } from "@botholomew/base";
import type { ProjectOptions } from "@botholomew/dream";
import { type Config, expandHome } from "./config/read.ts";
import { userMemoryDir } from "./locations.ts";

/**
 * The user's memory, as the project in `dir` reaches it. A thread that came through git may be a teammate's, and so
 * may one that a shared store cites and this machine does not have.
 */
export function userOptions(dir: string, config: Config): NonNullable<ProjectOptions["user"]> {
  let [committed, present]: (string | undefined)[] = [];
  return {
    dir: userMemoryDir(),
    publish: config.dream_publish_user.map((file) => path.resolve(userMemoryDir(), expandHome(file))),
    isOwnThread(threadId: string): boolean {
      committed ??= askGit(dir, ["ls-files", "threads"], 60_000).join("\n");
      if (committed.includes(threadId) || config.knowledge_url === undefined) return !committed.includes(threadId);
      const folder = path.join(dir, "threads");
      present ??= existsSync(folder) ? readdirSync(folder, { recursive: true }).join("\n") : "";
      return present.includes(threadId);
    },
  };
}
