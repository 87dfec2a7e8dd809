import { rm } from "node:fs/promises";
import path from "node:path";
import { writePrivate } from "@botholomew/base";
import { botholomewHome, readConfigFile } from "../config/file.ts";
import type { Config } from "../config/read.ts";
import { jobName } from "./jobs.ts";

/** Claude Code passes the rest of its environment to a hook, but not this. */
const KEPT_FROM_HOOKS = "CLAUDE_CODE_OAUTH_TOKEN";
const NETWORK = ["HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy", "NO_PROXY", "no_proxy"];
/** What a login may rest on that is, or may hold, a secret. A job's own text is no place for these. */
const LOGIN_VARIABLES: Partial<Record<Config["dream_engine"], string[]>> = {
  "claude-code": [
    ...["CLAUDE_CODE_OAUTH_TOKEN", "ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_BASE_URL"],
    ...["CLAUDE_CODE_USE_BEDROCK", "AWS_PROFILE", "AWS_REGION", "AWS_BEARER_TOKEN_BEDROCK"],
    ...["CLAUDE_CODE_USE_VERTEX", "ANTHROPIC_VERTEX_PROJECT_ID", "CLOUD_ML_REGION"],
  ],
  codex: ["CODEX_API_KEY", "OPENAI_API_KEY", "OPENAI_BASE_URL"],
};

/** Keeps this shell's login and proxy for the folder's jobs, in a file that only the user can read. Returns a note. */
export async function saveLogin(dir: string, { dream_engine }: Config): Promise<string | null> {
  const names = [...(LOGIN_VARIABLES[dream_engine] ?? []), ...NETWORK].filter((name) => process.env[name]);
  if (names.length === 0) return null;
  writeLogin(loginPath(dir), names);
  return `The job reads ${names.join(", ")} from ${loginPath(dir)}, which only you can read. --remove deletes it.`;
}

function writeLogin(file: string, names: string[]): void {
  const env = Object.fromEntries(names.map((name) => [name, process.env[name]]));
  writePrivate(file, `${JSON.stringify({ version: 1, env }, null, 2)}\n`);
}

export function readSavedLogin(dir: string): Record<string, string> {
  return readLogin(loginPath(dir));
}

function readLogin(file: string): Record<string, string> {
  const { env } = readConfigFile(file);
  return Object.fromEntries(Object.entries(env ?? {}).map(([name, value]) => [name, String(value)]));
}

export function removeLogin(dir: string): Promise<void> {
  return rm(loginPath(dir), { force: true });
}

function loginPath(dir: string): string {
  return path.join(botholomewHome(), "logins", `${jobName(dir)}.json`);
}

export function hasHookLogin(): boolean {
  return Boolean(process.env[KEPT_FROM_HOOKS]);
}

/** Without it, a dream that a hook starts would have no login, or be billed to an API key that happens to be set. */
export function saveHookLogin(): void {
  writeLogin(hookLoginPath(), [KEPT_FROM_HOOKS]);
}

export function readHookLogin(): Record<string, string> {
  return readLogin(hookLoginPath());
}

export function hookLoginPath(): string {
  return path.join(botholomewHome(), "logins", "hooks.json");
}
