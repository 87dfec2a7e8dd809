import os from "node:os";
import path from "node:path";
import { closest } from "fastest-levenshtein";
import { CliError } from "../errors.ts";
import { readProjectId } from "../project-id.ts";
import { type ConfigFile, personalConfigPath, projectConfigPath, readConfigFile, userConfigPath } from "./file.ts";
import { KEYS, type Key, type Settings } from "./keys.ts";
import { type ModelSources, readModelSettings } from "./model-access.ts";
import { accepts } from "./validate.ts";

export interface Config extends Settings {
  /** For `resolveModelAccess`. */
  models: ModelSources;
  /** The engine that the user chose, whatever the project's file says. */
  ownEngine?: Settings["dream_engine"];
}

const ENTRIES: [string, Key<unknown, unknown>][] = Object.entries(KEYS);

/** The environment wins, then the user's file for this project, the project's, and the user's. Commands apply flags. */
export function readConfig(dir: string): Config {
  const [projectPath, userPath] = [projectConfigPath(dir), userConfigPath()];
  const [projectFile, userFile] = [readConfigFile(projectPath), readConfigFile(userPath)];
  const defaults = Object.fromEntries(ENTRIES.map(([name, key]) => [name, key.fallback])) as Settings;
  const project = parseSettings(projectFile, projectPath);
  refuseUnsafe(project, projectPath);
  const user = parseSettings(userFile, userPath);
  const id = readProjectId(dir);
  const personal = id === null ? {} : parseSettings(readConfigFile(personalConfigPath(id)), personalConfigPath(id));
  const environment = parseSettings(readEnvironment());
  const settings = { ...defaults, ...user, ...project, ...personal, ...environment };
  // A project's list adds to the user's, who may publish every project to one file of their own.
  const published = environment.dream_publish ?? [
    ...new Set([project, personal, user].flatMap((file) => file.dream_publish ?? [])),
  ];
  return {
    ...settings,
    dream_diary_path: expandHome(settings.dream_diary_path),
    dream_publish: published.map((target) =>
      typeof target === "string" ? expandHome(target) : { ...target, path: expandHome(target.path) },
    ),
    ownEngine: environment.dream_engine ?? personal.dream_engine ?? user.dream_engine,
    models: { project: readModelSettings(projectFile, projectPath), user: readModelSettings(userFile, userPath) },
  };
}

export function expandHome(file: string): string {
  return file.replace(/^~(?=[\\/])/, () => os.homedir());
}

export function variableOf(name: string): string {
  return `BOTHOLOMEW_${name.toUpperCase()}`;
}

/** Null and "" mean "not set", as they do in the files that Botholomew 0.18 writes. With no `source`, they are variables. */
function parseSettings(file: ConfigFile, source?: string): Partial<Settings> {
  const describe = (name: string): string => (source ? `${name} in ${source}` : variableOf(name));
  const misspelt = Object.keys(file).find((name) => name.startsWith("dream_") && !(name in KEYS));
  if (misspelt) {
    throw new CliError("invalid_config", `${describe(misspelt)} is not a known key.`, {
      hint: `Did you mean ${closest(misspelt, Object.keys(KEYS))}?`,
    });
  }
  const given = ENTRIES.filter(([name]) => (file[name] ?? "") !== "");
  for (const [name, { field, userOnly }] of given) {
    if (accepts(name, file[name])) continue;
    const found = userOnly ? "" : `, not ${JSON.stringify(file[name]).slice(0, 80)}`;
    throw new CliError("invalid_config", `${describe(name)} must be ${field.expected}${found}.`, {
      hint: "Correct it, or remove it to use the default.",
    });
  }
  return Object.fromEntries(given.map(([name]) => [name, file[name]]));
}

/** A variable holds text, or JSON for a key that takes anything else. */
function readEnvironment(): ConfigFile {
  return Object.fromEntries(
    ENTRIES.map(([name]): [string, unknown] => {
      const value = process.env[variableOf(name)];
      try {
        return [name, !value || accepts(name, value) ? value : JSON.parse(value)];
      } catch {
        return [name, value];
      }
    }),
  );
}

function refuseUnsafe(settings: Partial<Settings>, file: string): void {
  const refuse = (what: string): CliError =>
    new CliError("invalid_config", `${file} may not set ${what}: a project's config arrives with a clone.`, {
      hint: `Put it in your own config, ${userConfigPath()}, or in the environment.`,
    });
  for (const [name, key] of ENTRIES) if (key.userOnly && name in settings) throw refuse(name);
  const outside = findOutside(settings);
  if (outside) throw refuse(`${outside.key} to ${outside.file}, which is not a relative path inside the project`);
}

/** The first file that these settings would have written outside the project. */
export function findOutside(settings: Partial<Settings>): { key: string; file: string } | undefined {
  const { dream_publish = [], dream_diary_path = "" } = settings;
  return [
    ...dream_publish.map((target) => ({
      key: "dream_publish",
      file: typeof target === "string" ? target : target.path,
    })),
    { key: "dream_diary_path", file: dream_diary_path },
  ].find(({ file }) => path.isAbsolute(expandHome(file)) || path.normalize(file).split(path.sep)[0] === "..");
}
