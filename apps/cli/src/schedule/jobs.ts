import { createHash } from "node:crypto";
import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { botholomewHome } from "../config/file.ts";
import type { Config } from "../config/read.ts";
import { CliError } from "../errors.ts";
import { findLauncherProblem, launcherPath } from "../setup/launcher.ts";
import { type Calendar, parseCalendar } from "./calendar.ts";

/** One dream on a timer, in the terms that every scheduler needs. */
export interface Job {
  name: string;
  /** The setting that holds its schedule. */
  key: string;
  /** Null for the main job, which follows `dream_mode`. */
  mode: "reflect" | "organize" | null;
  calendar: Calendar;
  argv: string[];
  env: Record<string, string>;
}

export interface JobFile {
  /** Where its scheduler expects it. */
  path: string;
  content: string;
}

const SCHEDULES = [
  { key: "dream_schedule", mode: null },
  { key: "dream_reflect_schedule", mode: "reflect" },
  { key: "dream_organize_schedule", mode: "organize" },
] as const;

/** Where the importers look for other agents' histories, and those agents for their logins. */
const SOURCE_FOLDERS = [
  ...["CLAUDE_CONFIG_DIR", "CODEX_HOME", "COPILOT_HOME", "GEMINI_CLI_HOME", "HERMES_HOME", "OPENCODE_DB"],
  ...["OPENCLAW_HOME", "OPENCLAW_STATE_DIR", "PI_CODING_AGENT_DIR", "PI_CODING_AGENT_SESSION_DIR", "XDG_DATA_HOME"],
];

/** A proxy may need these, and Node reads them only as it starts. */
const CERTIFICATES = ["NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE"];

export function listJobs(dir: string, config: Config): Job[] {
  // The launcher that setup wrote outlives an upgrade of Node.
  const isLaunched = existsSync(launcherPath()) && !findLauncherProblem();
  const program = isLaunched ? [launcherPath()] : [process.execPath, path.resolve(process.argv[1] ?? "")];
  const argv = [...program, "dream", "--scheduled", "--dir", dir];
  const env = carriedEnvironment(config);
  const unwritable = [...argv, ...Object.values(env)].find((word): boolean => /\p{Cc}/u.test(word));
  if (unwritable) {
    throw new CliError("invalid_schedule", `${JSON.stringify(unwritable)} holds a control character.`, {
      hint: "A scheduler cannot be given such a path. Rename it.",
    });
  }
  return SCHEDULES.flatMap(({ key, mode }): Job[] => {
    const text = config[key];
    if (text === undefined) return [];
    const name = mode ? `${jobName(dir)}-${mode}` : jobName(dir);
    const calendar = parseCalendar(key, text);
    return [{ name, key, mode, calendar, argv: mode ? [...argv, "--mode", mode] : argv, env }];
  });
}

/** Jobs go by folder, not by the project's id, which its other checkouts share. */
export function jobName(dir: string): string {
  return `botholomew-${shortHash(realpathSync(dir))}`;
}

export function shortHash(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 10);
}

/** A scheduler starts a job with almost no environment. Only locations are carried over, never a secret. */
function carriedEnvironment(config: Config): Record<string, string> {
  const env: Record<string, string> = { BOTHOLOMEW_HOME: botholomewHome() };
  const runsAgent = ["claude-code", "codex", "command"].includes(config.dream_engine);
  // A login in the macOS keychain is filed under the user's name, which cron does not set.
  if (runsAgent && process.env.USER) env.USER = process.env.USER;
  for (const name of [...CERTIFICATES, ...(runsAgent || config.dream_sources.length > 0 ? SOURCE_FOLDERS : [])]) {
    const folder = process.env[name];
    // Neither opencode's database nor a path that starts with `~` is relative to the working folder.
    if (folder) env[name] = name === "OPENCODE_DB" || folder.startsWith("~") ? folder : path.resolve(folder);
  }
  if (runsAgent || config.dream_command || config.dream_delivery?.command) {
    const folders = new Set(process.env.PATH?.split(path.delimiter));
    env.PATH = [...folders]
      .filter((folder): boolean => path.isAbsolute(folder) && existsSync(folder))
      .join(path.delimiter);
  }
  return env;
}
