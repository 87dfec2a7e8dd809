import os from "node:os";
import path from "node:path";
import { parseJson } from "@botholomew/base";
import { closest } from "fastest-levenshtein";
import { CliError } from "../errors.ts";
import { readProjectId } from "../project-id.ts";
import {
  type ConfigFile,
  personalConfigPath,
  projectConfigPath,
  readConfigFile,
  readConfigJson,
  userConfigPath,
} from "./file.ts";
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

/** These say whether to give memory, and from which store, so a default must never stand in for what was meant. */
const ESSENTIAL = ["hook_enabled", "knowledge_url", "membot_scope"];

type OnFault = (fault: CliError) => void;

const refuse: OnFault = (fault) => {
  throw fault;
};

/**
 * The environment wins, then the user's file for this project, the project's, and the user's. Commands apply flags.
 * If `onFault` returns, what it was told of is left out. A fault in an essential key is always thrown.
 */
export function readConfig(dir: string, onFault: OnFault = refuse): Config {
  const read = (file: string): [Partial<Settings>, ModelSources["user"]] => {
    const keys = attempt(
      () => readConfigFile(file),
      onFault,
      (fault) => salvageEssentials(file, fault),
    );
    return [
      parseSettings(keys, onFault, file),
      attempt(
        () => readModelSettings(keys, file),
        onFault,
        () => ({}),
      ),
    ];
  };
  const id = readProjectId(dir);
  const defaults = Object.fromEntries(ENTRIES.map(([name, key]) => [name, key.fallback])) as Settings;
  const [cloned, projectModels] = read(projectConfigPath(dir));
  const project = withoutUnsafe(cloned, onFault, projectConfigPath(dir));
  const [user, userModels] = read(userConfigPath());
  const [personal = {}] = id === null ? [] : read(personalConfigPath(id));
  const environment = parseSettings(readEnvironment(), onFault);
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
    models: { project: projectModels, user: userModels },
  };
}

export function expandHome(file: string): string {
  return file.replace(/^~(?=[\\/])/, () => os.homedir());
}

export function variableOf(name: string): string {
  return `BOTHOLOMEW_${name.toUpperCase()}`;
}

function attempt<T>(read: () => T, onFault: OnFault, instead: (fault: CliError) => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof CliError)) throw error;
    onFault(error);
    return instead(error);
  }
}

/** The essential keys of a file that is not JSON. Throws its fault if it names one whose value is not plain to see. */
function salvageEssentials(file: string, fault: CliError): ConfigFile {
  const text = readConfigJson(file);
  const found = ESSENTIAL.filter((name) => text.includes(name)).map((name) => {
    const [, after = "", again] = text.split(name);
    const value = parseJson(/^"\s*:\s*("[^"\n]*"|\w+)/.exec(after)?.[1] ?? "");
    if (value === undefined || again !== undefined) throw fault;
    return [name, value];
  });
  return Object.fromEntries(found);
}

/** Null and "" mean "not set", as they do in the files that Botholomew 0.18 writes. With no `source`, they are variables. */
function parseSettings(file: ConfigFile, onFault: OnFault, source?: string): Partial<Settings> {
  const faultIn = (name: string, what: string, hint: string): CliError =>
    new CliError("invalid_config", `${source ? `${name} in ${source}` : variableOf(name)} ${what}.`, { hint });
  const misspelt = Object.keys(file).find((name) => name.startsWith("dream_") && !(name in KEYS));
  if (misspelt)
    onFault(faultIn(misspelt, "is not a known key", `Did you mean ${closest(misspelt, Object.keys(KEYS))}?`));
  const valid: ConfigFile = {};
  for (const [name, { field, userOnly }] of ENTRIES.filter(([name]) => (file[name] ?? "") !== "")) {
    if (accepts(name, file[name])) {
      valid[name] = file[name];
      continue;
    }
    const found = userOnly ? "" : `, not ${JSON.stringify(file[name]).slice(0, 80)}`;
    const fault = faultIn(name, `must be ${field.expected}${found}`, "Correct it, or remove it to use the default.");
    (ESSENTIAL.includes(name) ? refuse : onFault)(fault);
  }
  return valid;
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

function withoutUnsafe(settings: Partial<Settings>, onFault: OnFault, file: string): Partial<Settings> {
  const isSafe = (name: string, value: unknown): boolean => {
    const outside = findOutside({ [name]: value });
    if (!outside && !ENTRIES.some(([each, key]) => each === name && key.userOnly)) return true;
    const what = outside ? `${name} to ${outside.file}, which is not a relative path inside the project` : name;
    const hint = `Put it in your own config, ${userConfigPath()}, or in the environment.`;
    onFault(
      new CliError("invalid_config", `${file} may not set ${what}: a project's config arrives with a clone.`, { hint }),
    );
    return false;
  };
  return Object.fromEntries(Object.entries(settings).filter(([name, value]) => isSafe(name, value)));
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
