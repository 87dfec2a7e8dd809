import { userConfigPath } from "../config/file.ts";
import { KEYS } from "../config/keys.ts";
import { type Config, variableOf } from "../config/read.ts";
import { coincide } from "./calendar.ts";
import type { Job } from "./jobs.ts";

/** What works in this shell, and will not once a scheduler on this machine runs it. */
export function listEnvironmentWarnings(config: Config): string[] {
  const { dream_engine: engine, models } = config;
  const keys = Object.keys(KEYS).filter((key) => !key.endsWith("_schedule"));
  const needs = new Map(keys.map((key) => [variableOf(key), key]));
  if (engine === "openai") needs.set("OPENAI_BASE_URL", "llm.base_url").set("OPENAI_API_KEY", "llm.api_key");
  if (engine === "anthropic" || engine === "auto") {
    if (!config.anthropic_workspace_id) needs.set("ANTHROPIC_WORKSPACE_ID", "anthropic_workspace_id");
    if (!models.project.baseUrl && !models.user.baseUrl) needs.set("ANTHROPIC_BASE_URL", "llm.base_url");
    if (!models.project.apiKey && !models.user.apiKey) needs.set("ANTHROPIC_API_KEY", "anthropic_api_key");
  }
  return [...needs]
    .filter(([variable]) => process.env[variable] || (variable === "ANTHROPIC_API_KEY" && engine === "anthropic"))
    .map(([variable, key]) => `The job will not have ${variable}. Set ${key} in ${userConfigPath()}.`);
}

export function listClashWarnings(jobs: Job[]): string[] {
  return jobs.flatMap((job, index): string[] =>
    jobs
      .slice(0, index)
      .filter((earlier): boolean => coincide(job.calendar, earlier.calendar))
      .map(({ key }) => `${job.key} and ${key} can start in the same minute, and one may be skipped. Move one.`),
  );
}
