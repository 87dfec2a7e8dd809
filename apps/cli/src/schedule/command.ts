import type { GlobalArgs } from "../commands/command.ts";
import { projectConfigPath, readConfigFile, updateConfigFile } from "../config/file.ts";
import { readConfig } from "../config/read.ts";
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

interface ScheduleArgs extends GlobalArgs {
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
  const { files, step } = renderJobs(format, dir, jobs);
  const text = files.map(({ content }) => content).join("\n");
  if (args.install) {
    await replaceCronLines(jobName(dir), text.trimEnd().split("\n"));
    await updateConfigFile(projectConfigPath(filesDir), { dream_enabled: true });
    const heading = "Your crontab now has this, and dream_enabled is on. `botholomew dream status` shows how it goes.";
    printResult(args, { format, files, warnings, enabled: true }, `${heading}\n${safe(text).trimEnd()}`);
  } else {
    printResult(args, { format, files, warnings, enabled: config.dream_enabled }, safe(text).trimEnd());
    printNote(safe(step));
    if (format !== "github" && !config.dream_enabled)
      printNote(safe(`The job skips every run until "dream_enabled" is true in ${projectConfigPath(filesDir)}.`));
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
  printResult(args, { removed, enabled: false }, `${done}, and dream_enabled is off.`);
}

/** The files for a scheduler, and what the person is to do with them. */
function renderJobs(format: Format, dir: string, jobs: Job[]): { files: JobFile[]; step: string } {
  const save = "Save each file at the path in its opening comment";
  if (format === "github") {
    const step = `${save}, and set the repository variable BOTHOLOMEW_PACKAGE to the git or tarball URL that you install from.`;
    return { files: [renderWorkflow(dir, jobs)], step };
  }
  if (format === "systemd") {
    const timers = jobs.map(({ name }) => `${name}.timer`).join(" ");
    return {
      files: jobs.flatMap(renderSystemdUnits),
      step: `${save}, then run: systemctl --user enable --now ${timers}`,
    };
  }
  if (format === "launchd") {
    const files = jobs.map(renderLaunchAgent);
    return {
      files,
      step: `${save}, then run: launchctl bootstrap gui/$(id -u) ${files.map(({ path }) => path).join(" ")}`,
    };
  }
  const content = jobs.map((job) => `${renderCronLine(job)}\n`).join("");
  return { files: [{ path: "crontab", content }], step: "Add this to your crontab, or have --install do it." };
}
