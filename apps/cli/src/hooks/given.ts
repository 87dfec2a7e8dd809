import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { codeOf, readJson, shortHash } from "@botholomew/base";
import type { GivenPassage, Memory } from "@botholomew/dream/memories";
import type { HookCall } from "@botholomew/hosts";
import { fileNameOf } from "../project-id.ts";
import { projectHooksDir } from "./activity.ts";

export const KEPT_DAYS = 30;
/** Begins the name of an answer that is no longer in the conversation's context. */
const PAST = "past-";

/** One answer of a hook. It holds no text and no path, so forgetting has nothing to find in it. */
export interface Given extends Pick<HookCall, "occasion" | "conversation" | "subagent"> {
  at: string;
  memories: (Pick<Memory, "key" | "scope" | "kind" | "version"> & { path_mark: string })[];
  passages?: GivenPassage[];
  /** The keys of the published lines that it was told no longer hold. */
  outdated?: string[];
  left_out: number;
}

export function markOf(logicalPath: string): string {
  return shortHash(logicalPath);
}

/** The agent's own id for the conversation, which its subagents share. */
export function sessionOf({ conversation }: Pick<Given, "conversation">): string {
  return conversation.split("\n")[1] ?? "";
}

/** The keys of what a conversation has in its context. */
export function readGiven(projectId: string, conversation: string): string[] {
  const folder = folderOf(projectId, conversation);
  const answers = listNames(folder).flatMap((name) =>
    name.startsWith(PAST) ? [] : readAnswer(path.join(folder, name)),
  );
  return answers.flatMap(keysOf);
}

function keysOf({ memories, passages = [], outdated = [] }: Given): string[] {
  return [...[...memories, ...passages].map(({ key }) => key), ...outdated];
}

/** Every answer in the last days, oldest first. */
export function listGiven(projectId: string): Given[] {
  const since = new Date(Date.now() - KEPT_DAYS * 86_400_000).toISOString();
  return listFolders(projectId)
    .flatMap((folder) => listNames(folder).flatMap((name) => readAnswer(path.join(folder, name))))
    .filter(({ at }) => at >= since)
    .sort((a, b) => a.at.localeCompare(b.at));
}

/** False if another process has just given the same, as when both the plugin and the settings name the hook. */
export function claimGiven(projectId: string, given: Given): boolean {
  const folder = folderOf(projectId, given.conversation);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  try {
    writeFileSync(path.join(folder, keysOf(given)[0] ?? given.occasion), JSON.stringify({ format: 1, ...given }), {
      flag: "wx",
    });
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    throw error;
  }
}

/** The conversation has lost its context, so all may be given again. The record stays. */
export function clearGiven(projectId: string, conversation: string): void {
  const folder = folderOf(projectId, conversation);
  for (const name of listNames(folder).filter((each) => !each.startsWith(PAST)))
    renameSync(path.join(folder, name), path.join(folder, `${PAST}${Date.now()}-${name}`));
}

export function pruneGiven(projectId: string): void {
  for (const folder of listFolders(projectId)) {
    const changed = statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - changed > KEPT_DAYS * 86_400_000) rmSync(folder, { recursive: true, force: true });
  }
}

/** A record that is half written, or in a later format, counts as none. */
function readAnswer(file: string): Given[] {
  const stored = readJson<Given & { format: number }>(file);
  return stored?.format === 1 ? [stored] : [];
}

/** Where guards keep how far they have read a conversation's log. It goes when the conversation ends, or is pruned here. */
export function readingFileOf(projectId: string, transcript: string): string {
  return path.join(folderOf(projectId, `log\n${path.basename(transcript)}`), "reading-1.json");
}

function folderOf(projectId: string, conversation: string): string {
  return path.join(projectHooksDir(projectId), "given", fileNameOf(conversation));
}

function listFolders(projectId: string): string[] {
  const root = path.join(projectHooksDir(projectId), "given");
  return listNames(root).map((name) => path.join(root, name));
}

function listNames(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder) : [];
}
