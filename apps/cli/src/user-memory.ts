import { execFileSync } from "node:child_process";
import path from "node:path";
import type { ProjectOptions } from "@botholomew/dream";
import { type Config, expandHome } from "./config/read.ts";
import { userMemoryDir } from "./locations.ts";

/** The user's memory, as the project in `dir` reaches it. A thread that came through git may be a teammate's. */
export function userOptions(dir: string, config: Config): NonNullable<ProjectOptions["user"]> {
  let committed: string | undefined;
  return {
    dir: userMemoryDir(),
    publish: config.dream_publish_user.map((file) => path.resolve(userMemoryDir(), expandHome(file))),
    isOwnThread(threadId: string): boolean {
      committed ??= listCommittedThreads(dir);
      return !committed.includes(threadId);
    },
  };
}

function listCommittedThreads(cwd: string): string {
  try {
    return execFileSync("git", ["ls-files", "threads"], { cwd, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });
  } catch {
    return "";
  }
}
