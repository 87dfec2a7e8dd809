import path from "node:path";
import type { GlobalArgs } from "../commands/command.ts";
import { projectConfigPath, readConfigFile, updateConfigFile } from "../config/file.ts";
import { type Config, readConfig } from "../config/read.ts";
import { CliError } from "../errors.ts";
import { findProject } from "../project-dir.ts";
import { count, printNote, printResult, printWarning, safe } from "../terminal/output.ts";
import { renderCronLine, replaceCronLines } from "./crontab.ts";
import { renderWorkflow } from "./github.ts";
import { type Job, type JobFile, jobName, listJobs } from "./jobs.ts";
import { renderLaunchAgent } from "./launchd.ts";
import { removeLogin, saveLogin } from "./login.ts";
import { renderSystemdUnits } from "./systemd.ts";
import { listClashWarnings, listEnvironmentWarnings } from "./warnings.ts";

type Format = "cron" | "systemd" | "launchd" | "github";

export interface ScheduleArgs extends GlobalArgs {
  format: Format;
  install?: boolean;
  remove?: boolean;
}

export async function scheduleCommand(args: ScheduleArgs): Promise<void> {
  const { format } = args;
  if ((args.install || args.remove) && format !== "cron") {
    throw new CliError("usage", `--install and --remove manage the crontab only, not ${format}.`, {
      hint: `\`botholomew dream schedule --format ${format}\` prints the files, and says where they go.`,
    });
  }
  const { dir, filesDir } = findProject(args);
  if (args.remove) return remove(args, dir, projectConfigPath(filesDir));
  if (format === "github" && filesDir !== dir) {
    const message = "A workflow dreams over committed threads, and this repository's are on this machine.";
    throw new CliError("usage", message, {
      hint: "Use --format cron, systemd or launchd here. A folder made by `botholomew init` can commit its threads.",
    });
  }
  const config = readConfig(filesDir);
  const jobs = listJobs(dir, config);
  const warnings = [...listClashWarnings(jobs), ...(format === "github" ? [] : listEnvironmentWarnings(config))];
  const files = await renderFiles(format, dir, jobs);
  const text = files
    .map(({ content }): string => content)
    .join("\n")
    .trimEnd();
  if (args.install) {
    await replaceCronLines(jobName(dir), text.split("\n"));
    await updateConfigFile(projectConfigPath(filesDir), { dream_enabled: true });
    const heading = "Your crontab now has this, and dream_enabled is on. `botholomew dream status` shows how it goes.";
    printResult(args, { format, files, warnings, enabled: true }, (): string => `${heading}\n${safe(text)}`);
  } else {
    printResult(args, { format, files, warnings, enabled: config.dream_enabled }, (): string => safe(text));
    printNote(safe(describeNextSteps(format, files, config, filesDir)));
  }
  const login = format === "github" ? null : await saveLogin(dir, config);
  if (login) printNote(safe(login));
  for (const warning of warnings) printWarning(warning);
}

async function remove(args: ScheduleArgs, dir: string, configPath: string): Promise<void> {
  // A config that cannot be read, and so cannot be switched, stops this before the crontab changes.
  readConfigFile(configPath);
  const removed = await replaceCronLines(jobName(dir), []);
  await removeLogin(dir);
  await updateConfigFile(configPath, { dream_enabled: false });
  const done =
    removed > 0 ? `Removed ${count(removed, "line")} from your crontab` : "Your crontab has no line for this folder";
  printResult(args, { removed, enabled: false }, (): string => `${done}, and dream_enabled is off.`);
}

async function renderFiles(format: Format, dir: string, jobs: Job[]): Promise<JobFile[]> {
  if (format === "github") return [await renderWorkflow(dir, jobs)];
  if (format === "systemd") return jobs.flatMap(renderSystemdUnits);
  if (format === "launchd") return jobs.map(renderLaunchAgent);
  return [{ path: "crontab", content: jobs.map((job): string => `${renderCronLine(job)}\n`).join("") }];
}

function describeNextSteps(format: Format, files: JobFile[], config: Config, filesDir: string): string {
  const paths = files.map((file): string => file.path);
  const timers = paths.filter((file): boolean => file.endsWith(".timer")).map((file): string => path.basename(file));
  const save = `Save ${files.length > 1 ? "each file" : "it"} at the path in its opening comment`;
  const step = {
    cron: "Add this to your crontab, or have --install do it.",
    systemd: `${save}, then run: systemctl --user enable --now ${timers.join(" ")}`,
    launchd: `${save}, then run: launchctl bootstrap gui/$(id -u) ${paths.join(" ")}`,
    github: `${save}, and set the repository variable BOTHOLOMEW_PACKAGE to the git or tarball URL that you install from.`,
  }[format];
  if (format === "github" || config.dream_enabled) return step;
  return `${step}\nThe job skips every run until "dream_enabled" is true in ${projectConfigPath(filesDir)}.`;
}
