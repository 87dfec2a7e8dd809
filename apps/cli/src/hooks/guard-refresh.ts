import path from "node:path";
import { listGuards } from "@botholomew/dream/guards";
import { findCheckout } from "@botholomew/threads/checkout";
import { personalConfigPath, projectConfigPath, userConfigPath } from "../config/file.ts";
import { knowledgeLocation, userStore } from "../locations.ts";
import type { FoundProject } from "../projects/registered.ts";
import { type GuardCache, saveGuardCache, stampOf } from "./guard-cache.ts";
import { readHookConfig } from "./handler.ts";
import { withMemory } from "./open-memory.ts";

const RETRY_MS = 30_000;

/** Reads the guards in force from the stores, and keeps them for the calls that follow. */
export async function refreshGuardCache(project: FoundProject): Promise<GuardCache> {
  const config = readHookConfig(project);
  const location = knowledgeLocation(project.filesDir, config);
  const stores = [...(config.knowledge_url ? [] : [location]), userStore()];
  const gitDir = findCheckout(project.worktreeDir)?.gitDir;
  const files = [
    ...[projectConfigPath(project.filesDir), personalConfigPath(project.id), userConfigPath()],
    // Whether a rule that was shared still stands depends on the history of the branch.
    ...(gitDir ? ["HEAD", "logs/HEAD"].map((name) => path.join(gitDir, name)) : []),
    ...stores.flatMap((store) => [store, `${store}-wal`]),
  ];
  const cache: GuardCache = { rules: [], messages: config.hook_messages, files, stamp: stampOf(project, files) };
  // A store that fails, or outlasts the hook's deadline, must not slow every call.
  const giveUp = (): void => {
    try {
      saveGuardCache(project, { ...cache, retry_at: Date.now() + RETRY_MS });
    } catch {
      // The next call tries again.
    }
  };
  process.once("exit", giveUp);
  const rules = config.hook_enabled ? await withMemory({ ...project, config }, undefined, listGuards) : [];
  process.off("exit", giveUp);
  cache.rules = rules.filter(({ guard }) => guard.until_reviewed !== "off");
  saveGuardCache(project, cache);
  return cache;
}
