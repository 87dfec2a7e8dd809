import { type ConfigFile, readConfigFile } from "../config/file.ts";
import { KEYS, type Key } from "../config/keys.ts";
import { findOutside } from "../config/read.ts";
import { accepts } from "../config/validate.ts";

const KNOWN = new Map<string, Key<unknown, unknown>>(Object.entries(KEYS));
const SETUP_KEYS = ["setup_agents", "setup_was_on"];

/**
 * The settings that a backup may hold, and that a restore takes from one. None is a secret, a command, an address or
 * a file outside the project, and none names an engine that would go elsewhere without its address or command.
 */
export function portable(settings: ConfigFile): ConfigFile {
  const isPortable = ([name, value]: [string, unknown]): boolean => {
    const key = KNOWN.get(name);
    if (!key || key.userOnly || !accepts(name, value)) return SETUP_KEYS.includes(name);
    if (name === "dream_engine") return value !== "openai" && value !== "command";
    return !findOutside({ [name]: value });
  };
  return Object.fromEntries(Object.entries(settings).filter(isPortable));
}

/** Adds the names of the others to `leftOut`. */
export function readPortable(file: string, leftOut: Set<string>): ConfigFile {
  const all = readConfigFile(file);
  const kept = portable(all);
  for (const name of Object.keys(all)) if (!(name in kept) && all[name]) leftOut.add(name);
  return kept;
}
