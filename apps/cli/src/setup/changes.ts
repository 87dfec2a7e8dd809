import { existsSync } from "node:fs";
import path from "node:path";
import { hostOf } from "@botholomew/hosts";
import { connectHost, disconnectHost, type FileEdit } from "@botholomew/hosts/settings";
import type { SetupArgs } from "../commands/setup/args.ts";
import { type ConfigFile, personalConfigPath, userConfigPath } from "../config/file.ts";
import { expandHome } from "../config/read.ts";
import { modelsDir } from "../embedder.ts";
import { knowledgeLocation } from "../locations.ts";
import { connectedElsewhere } from "./connections.ts";
import type { ListedFile } from "./dialog.ts";
import { changesAnything } from "./file-edit.ts";
import { hookProgram } from "./launcher.ts";
import { hideFromGit, setConfig } from "./own-files.ts";
import type { Answers } from "./questions.ts";
import type { Survey } from "./survey.ts";

/** All that setup will write. */
export interface Changes {
  edits: FileEdit[];
  /** A new project has no id until it is opened, and this file is named by it. */
  settingsFor(projectId: string): FileEdit;
  /** Those two, and what importing and dreaming write. */
  listed: ListedFile[];
}

export function planChanges(args: SetupArgs, found: Survey, answers: Answers): Changes {
  const { dir, id, config } = found;
  // A file that the team has by the diary's name is not ours to add to.
  const isTaken = id === null && existsSync(path.resolve(dir, config.dream_diary_path));
  const diary = isTaken ? "DREAMS.local.md" : config.dream_diary_path;
  const wanted = [...answers.agents, ...connectedElsewhere(id)];
  const edits = [
    ...(id === null ? hideFromGit(dir, diary) : []),
    ...answers.agents.flatMap((agent) => connectHost(hostOf(agent), hookProgram())),
    ...(found.connected ?? [])
      .filter((agent) => !wanted.includes(agent))
      .flatMap((agent) => disconnectHost(hostOf(agent))),
    ...publishUser(args, found),
  ].filter(changesAnything);
  const settings = { ...settingsOf(answers), ...(isTaken && { dream_diary_path: diary }) };
  const settingsFor = (projectId: string): FileEdit =>
    setConfig(personalConfigPath(projectId), "your settings for this project", settings);

  const store = knowledgeLocation(dir, config);
  const inProject = (name: string, why: string): ListedFile => ({ path: path.resolve(dir, expandHome(name)), why });
  const published = [...config.dream_publish, ...(answers.publish ?? [])].map((file) =>
    typeof file === "string" ? file : file.path,
  );
  const listed = [
    ...edits,
    ...[settingsFor(id ?? "ID")].filter(changesAnything),
    ...[...new Set(published)].map((file) => inProject(file, "a marked block of what is remembered")),
    ...(args.publishUser ? [{ path: usersFile(), why: "a marked block of your memory for all projects" }] : []),
    ...(answers.embeddings ? [{ path: modelsDir(config), why: "the embedding model" }] : []),
    { path: path.isAbsolute(store) ? store : "your PostgreSQL database", why: "what is remembered" },
    inProject("threads", "a copy of each conversation"),
    inProject("dreams", "the project's id, and caches"),
    inProject("logs", "a log of dreams"),
    inProject(diary, "a diary of what was learned"),
    ...(existsSync(path.join(dir, "prompts", "beliefs.md"))
      ? [inProject("prompts", "those that allow agent-modification")]
      : []),
  ];
  return { edits, settingsFor, listed: listed.map(({ path, why }) => ({ path, why })) };
}

function settingsOf({ agents, sources, engine, dreamHours, publish }: Answers): ConfigFile {
  return {
    setup_agents: agents,
    hook_enabled: undefined,
    dream_sources: sources,
    ...(engine && { dream_engine: engine }),
    ...(dreamHours !== undefined && { hook_dream_hours: dreamHours || undefined }),
    ...(publish && { dream_publish: publish.length > 0 ? publish : undefined }),
  };
}

function publishUser({ publishUser: wanted }: SetupArgs, { config }: Survey): FileEdit[] {
  if (wanted === undefined) return [];
  const others = config.dream_publish_user.filter((file) => expandHome(file) !== usersFile());
  const files = wanted ? [...others, usersFile()] : others;
  return [
    setConfig(userConfigPath(), "where your memory is published", {
      dream_publish_user: files.length > 0 ? files : undefined,
    }),
  ];
}

function usersFile(): string {
  const { home, userInstructions } = hostOf("claude-code");
  return path.join(home(), userInstructions);
}
