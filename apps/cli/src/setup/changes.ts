import { messageOf } from "@botholomew/base";
import { hideOurFiles } from "../commands/init/layout.ts";
import { downloadTo } from "../commands/models/download.ts";
import { type ConfigFile, personalConfigPath } from "../config/file.ts";
import { modelsDir } from "../embedder.ts";
import { globalStore } from "../locations.ts";
import { register } from "../projects/register.ts";
import { hasHookLogin, hookLoginPath, saveHookLogin } from "../schedule/login.ts";
import { printWarning } from "../terminal/output.ts";
import { connectedElsewhere, planConnect, planDisconnect } from "./connections.ts";
import type { Dialog } from "./dialog.ts";
import { applyEdit, type Change, setConfig } from "./file-edit.ts";
import { launcherPath, writeLauncher } from "./launcher.ts";
import { copyOut, finishMove } from "./move-out.ts";
import { planUsersFile } from "./published.ts";
import type { Answers } from "./questions.ts";
import type { Survey } from "./survey.ts";
import type { Target } from "./target.ts";

/** What setup changes for the user, whichever projects it is for. `own` is what it changes for those projects. */
export function planSetup(dialog: Dialog, found: Survey, answers: Answers, own: Change[]): Change[] {
  const { config, connected, target } = found;
  const { agents, engine = config.dream_engine, dreamHours = config.hook_dream_hours } = answers;
  const { publishUser } = dialog.args;
  const wanted = [...agents, ...connectedElsewhere(target?.id ?? null)];
  const login = { path: hookLoginPath(), why: "CLAUDE_CODE_OAUTH_TOKEN, which Claude Code keeps from its hooks" };
  const download = (): Promise<void> =>
    downloadTo(config).then(
      () => dialog.tell("Downloaded the model."),
      (error: unknown) =>
        printWarning(`${messageOf(error)} Setup goes on without it; \`botholomew models download\` tries again.`),
    );
  const changes = [
    // The launcher comes first, so that no hook names a file that is not there.
    agents.length > 0 && { path: launcherPath(), why: "what the hooks run", apply: writeLauncher },
    engine === "claude-code" && Boolean(dreamHours) && hasHookLogin() && { ...login, apply: saveHookLogin },
    ...agents.flatMap(planConnect),
    ...(connected ?? []).filter((agent) => !wanted.includes(agent)).flatMap(planDisconnect),
    ...(publishUser === undefined ? [] : planUsersFile(publishUser)),
    { path: config.knowledge_url ? "your PostgreSQL database" : globalStore(), why: "what is remembered" },
    ...own,
    answers.embeddings && { path: modelsDir(config), why: "the embedding model", apply: download },
  ];
  return changes.filter((change) => change !== false);
}

/** Registers a project with these settings, and moves its files out of the working tree if they are there. */
export async function connectProject(target: Target, settings: ConfigFile): Promise<void> {
  if (target.moves) await copyOut(target);
  else if (target.kind === "folder" && target.isNew) await hideOurFiles(target.dir);
  // The settings come first, so that no hook finds a project that is to be left out without them.
  await applyEdit(setConfig(personalConfigPath(target.id), "", settings));
  register(target);
  await finishMove(target);
}

export function settingsOf({ agents, sources, engine, dreamHours, publish }: Answers): ConfigFile {
  return {
    setup_agents: agents,
    hook_enabled: undefined,
    setup_was_on: undefined,
    dream_sources: sources,
    ...(engine && { dream_engine: engine }),
    ...(dreamHours !== undefined && { hook_dream_hours: dreamHours || undefined }),
    ...(publish && { dream_publish: publish.length > 0 ? publish : undefined }),
  };
}
