import { userConfigPath } from "../config/file.ts";
import { KEYS } from "../config/keys.ts";
import type { Config } from "../config/read.ts";
import { coincide } from "./calendar.ts";
import type { Job } from "./jobs.ts";

/** What works in this shell, and will not once a scheduler on this machine runs it. */
export function listEnvironmentWarnings(config: Config): string[] {
  const settings = Object.keys(KEYS).filter((key): boolean => !key.endsWith("_schedule"));
  const warnings = settings.flatMap((key): string[] => warnOfVariable(`BOTHOLOMEW_${key.toUpperCase()}`, key));
  const { project, user } = config.models;
  if (config.dream_engine === "claude-code" || config.dream_engine === "codex") return warnings;
  if (config.dream_engine === "openai")
    return [
      ...warnings,
      ...warnOfVariable("OPENAI_BASE_URL", "llm.base_url"),
      ...warnOfVariable("OPENAI_API_KEY", "llm.api_key"),
    ];
  if (!config.anthropic_workspace_id)
    warnings.push(...warnOfVariable("ANTHROPIC_WORKSPACE_ID", "anthropic_workspace_id"));
  if (!project.baseUrl && !user.baseUrl) warnings.push(...warnOfVariable("ANTHROPIC_BASE_URL", "llm.base_url"));
  const needsKey = config.dream_engine === "anthropic";
  const wouldUseKey = config.dream_engine === "auto" && Boolean(process.env.ANTHROPIC_API_KEY);
  if ((needsKey || wouldUseKey) && !project.apiKey && !user.apiKey) {
    warnings.push(
      `The job will not have ANTHROPIC_API_KEY, so it cannot use the model. Set anthropic_api_key in ${userConfigPath()}.`,
    );
  }
  return warnings;
}

export function listClashWarnings(jobs: Job[]): string[] {
  return jobs.flatMap((job, index): string[] =>
    jobs
      .slice(0, index)
      .filter((earlier): boolean => coincide(job.calendar, earlier.calendar))
      .map(
        ({ key }): string => `${job.key} and ${key} can start in the same minute, and one may be skipped. Move one.`,
      ),
  );
}

function warnOfVariable(variable: string, key: string): string[] {
  return process.env[variable] ? [`The job will not have ${variable}. Set ${key} in ${userConfigPath()}.`] : [];
}
