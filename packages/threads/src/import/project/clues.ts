import { createHash } from "node:crypto";
import { askGit, parseJson, stringOf } from "@botholomew/base";
import { normalizeRemote } from "../../checkout/remote.ts";
import type { ProjectFolders } from "./folders.ts";

const MAX_CLUES = 6;
const OVERLAP = 1024;
const LONGEST_GIT_MS = 60_000;
/** A quote that is not escaped makes these the log's own fields, and nobody's words. */
const FIELD = /(?<!\\)"(originalCwd|commit_hash|headCommit|repository_url)": ?("(?:[^"\\]|\\.){1,500}")/g;
/** What `git commit` prints. So few digits could match by chance, so the subject must match too. */
const COMMITTED = /\[[\w./@+-]{1,100} (?:\(root-commit\) )?([0-9a-f]{7,12})\] ([ !#-[\]-~]{8})/g;

/**
 * What ties a log to a repository once its folder is gone: `from FOLDER` that its worktree was made from, `head HASH`,
 * `remote DIGEST`, and `commit HASH DIGEST` for one that it made. Text is kept only as a digest.
 */
export async function findClues(chunks: AsyncIterable<Uint8Array | string>): Promise<string[]> {
  const clues = new Set<string>();
  const decoder = new TextDecoder();
  let text = "";
  for await (const chunk of chunks) {
    text = text.slice(-OVERLAP) + (typeof chunk === "string" ? chunk : decoder.decode(chunk, { stream: true }));
    for (const [, key = "", value = ""] of text.matchAll(FIELD)) clues.add(clueOf(key, stringOf(parseJson(value))));
    for (const [, hash, subject = ""] of text.matchAll(COMMITTED)) clues.add(`commit ${hash} ${digest(subject)}`);
    if (clues.size >= MAX_CLUES) break;
  }
  return [...clues];
}

/** Those of the clues that point to this project. */
export function confirmClues(clues: string[], folders: ProjectFolders): Set<string> {
  const git = (args: string[], input?: string): string => askGit(folders.dir, args, LONGEST_GIT_MS, input).join("\n");
  const hashes = new Set(
    clues.flatMap((clue: string): string[] => /^(?:head|commit) ([0-9a-f]{7,64})\b/.exec(clue)?.slice(1) ?? []),
  );
  const known = new Set<string>();
  const log = ["log", "--no-walk", "--no-show-signature", "--ignore-missing", "--format=%H %s", "--stdin"];
  // In a folder that is only part of a repository, a commit does not say which part the conversation was about.
  if (clues.length > 0 && git(["rev-parse", "--is-inside-work-tree", "--show-prefix"]) === "true") {
    const commits = hashes.size > 0 ? git(log, `${[...hashes].join("\n")}\n`) : "";
    for (const [, hash = "", subject = ""] of commits.matchAll(/^(\w+) (.*)$/gm)) {
      known.add(`head ${hash}`);
      for (let digits = 7; digits <= 12; digits++)
        known.add(`commit ${hash.slice(0, digits)} ${digest(subject.slice(0, 8))}`);
    }
    known.add(clueOf("repository_url", git(["config", "remote.origin.url"]).trim() || "none"));
  }
  const isOurs = (clue: string): boolean =>
    clue.startsWith("from ") ? folders.includes(clue.slice("from ".length), 0) : known.has(clue);
  return new Set(clues.filter(isOurs));
}

function clueOf(key: string, value: string): string {
  if (key === "originalCwd") return `from ${value}`;
  if (key !== "repository_url") return `head ${value}`;
  return `remote ${digest(normalizeRemote(value))}`;
}

function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}
