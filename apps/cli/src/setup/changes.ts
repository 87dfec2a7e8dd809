import path from "node:path";
import { editKnowledge } from "@botholomew/dream";
import { hostOf } from "@botholomew/hosts";
import { connectHost, disconnectHost, type FileEdit } from "@botholomew/hosts/settings";
import { hideOurFiles } from "../commands/init/layout.ts";
import { withUserMemory } from "../commands/knowledge/scope.ts";
import type { SetupArgs } from "../commands/setup/args.ts";
import { type ConfigFile, personalConfigPath, userConfigPath } from "../config/file.ts";
import { type Config, expandHome, readConfig } from "../config/read.ts";
import { modelsDir } from "../embedder.ts";
import { globalStore, userMemoryDir } from "../locations.ts";
import { register } from "../projects/register.ts";
import { registryDir } from "../projects/registry.ts";
import { hasHookLogin, hookLoginPath, saveHookLogin } from "../schedule/login.ts";
import { connectedElsewhere } from "./connections.ts";
import type { ListedFile } from "./dialog.ts";
import { applyEdit, changesAnything, setConfig } from "./file-edit.ts";
import { hookProgram, launcherPath, programWords, writeLauncher } from "./launcher.ts";
import { copyOut, finishMove } from "./move-out.ts";
import type { Answers } from "./questions.ts";
import type { Survey } from "./survey.ts";
import type { Target } from "./target.ts";
import { listUnpublished, listUsersFiles, listUsersUnpublished } from "./unpublish.ts";

/** What setup changes for the user, whichever projects it is for. */
export interface Changes {
  listed: ListedFile[];
  apply(): Promise<void>;
}

/** `target` is the one project whose answers these are, or null if they are for all. */
export function planChanges(args: SetupArgs, found: Survey, answers: Answers, target: Target | null): Changes {
  const { config } = found;
  const { agents, engine = config.dream_engine, dreamHours = config.hook_dream_hours } = answers;
  const wanted = [...agents, ...connectedElsewhere(target?.id ?? null)];
  const edits = [
    ...agents.flatMap((agent) => connectHost(hostOf(agent), hookProgram(), programWords())),
    ...(found.connected ?? [])
      .filter((agent) => !wanted.includes(agent))
      .flatMap((agent) => disconnectHost(hostOf(agent))),
    ...(args.publishUser === undefined ? [] : [publishUser(args.publishUser)]),
  ].filter(changesAnything);
  const unpublished = [
    ...(target && answers.publish ? listUnpublished(target, answers.publish) : []),
    ...(args.publishUser === false ? listUsersUnpublished(usersFile()) : []),
  ];
  const savesLogin = engine === "claude-code" && Boolean(dreamHours) && hasHookLogin();
  const listed = [
    ...[...edits, ...unpublished].map(({ path, why }) => ({ path, why })),
    agents.length > 0 && { path: launcherPath(), why: "what the hooks run" },
    savesLogin && { path: hookLoginPath(), why: "CLAUDE_CODE_OAUTH_TOKEN, which Claude Code keeps from its hooks" },
    args.publishUser === true && { path: usersFile(), why: "a marked block of your memory for all projects" },
    answers.embeddings && { path: modelsDir(config), why: "the embedding model" },
    { path: config.knowledge_url ? "your PostgreSQL database" : globalStore(), why: "what is remembered" },
  ];
  return {
    listed: listed.filter((file) => file !== false),
    async apply() {
      for (const { clear } of unpublished) await clear();
      // The launcher comes first, so that no hook names a file that is not there.
      if (agents.length > 0) writeLauncher();
      if (savesLogin) saveHookLogin();
      for (const edit of edits) await applyEdit(edit);
      // With no edit, this renders the file that has just been chosen.
      if (args.publishUser) await withUserMemory(readConfig(userMemoryDir()), (memory) => editKnowledge(memory, []));
    },
  };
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

export function listProjectFiles(target: Target, config: Config, answers: Answers): ListedFile[] {
  const published = [...config.dream_publish, ...(answers.publish ?? [])].map((file) =>
    path.resolve(target.dir, typeof file === "string" ? file : file.path),
  );
  const [isOwn, files] = [target.kind === "folder", "its conversations and diary"];
  const moved = target.moves ? ", moved out of the working tree" : "";
  return [
    {
      path: path.dirname(personalConfigPath(target.id)),
      why: `your settings for this project${isOwn ? "" : `, and ${files}${moved}`}`,
    },
    ...(isOwn ? [{ path: target.dir, why: files }] : []),
    { path: registryDir(), why: "which folders are which project" },
    ...published.map((file) => ({ path: file, why: "a marked block of what is remembered" })),
  ];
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

/** Adds setup's file to those that the user's own memory is published to, or takes it away. */
export function publishUser(isWanted: boolean): FileEdit {
  const files = [
    ...listUsersFiles().filter((file) => expandHome(file) !== usersFile()),
    ...(isWanted ? [usersFile()] : []),
  ];
  return setConfig(userConfigPath(), "where your memory is published", {
    dream_publish_user: files.length > 0 ? files : undefined,
  });
}

export function usersFile(): string {
  const { home, userInstructions } = hostOf("claude-code");
  return path.join(home(), userInstructions);
}
