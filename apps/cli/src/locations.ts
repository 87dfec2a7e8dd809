import path from "node:path";
import { botholomewHome } from "./config/file.ts";
import type { Config } from "./config/read.ts";
import { CliError } from "./errors.ts";

export function knowledgeLocation(dir: string, { knowledge_url, membot_scope }: Config): string {
  if (knowledge_url === undefined)
    return membot_scope === "project" ? path.join(dir, "dreams", "knowledge.db") : globalStore();
  if (/^postgres(?:ql)?:\/\//.test(knowledge_url)) return knowledge_url;
  throw new CliError("invalid_config", "BOTHOLOMEW_KNOWLEDGE_URL (or knowledge_url) must start with postgres://.", {
    hint: "Unset it to use SQLite.",
  });
}

export function globalStore(): string {
  return path.join(botholomewHome(), "knowledge.db");
}

export function userStore(): string {
  return path.join(userMemoryDir(), "dreams", "knowledge.db");
}

export function userMemoryDir(): string {
  return path.join(botholomewHome(), "user");
}
