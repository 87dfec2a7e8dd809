import { existsSync, readFileSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { isObject, updateFile } from "@botholomew/base";
import stripJsonComments from "strip-json-comments";
import { decodeText } from "../decode.ts";
import { CliError } from "../errors.ts";
import { fileNameOf } from "../project-id.ts";

export type ConfigFile = Record<string, unknown>;

export function botholomewHome(): string {
  return path.resolve(process.env.BOTHOLOMEW_HOME || path.join(os.homedir(), ".botholomew"));
}

export function projectConfigPath(dir: string): string {
  return path.join(dir, "config", "config.json");
}

/** The user's own settings for one project. They did not arrive with a clone, so they may set any key. */
export function personalConfigPath(projectId: string): string {
  return path.join(botholomewHome(), "projects", `${fileNameOf(projectId)}.json`);
}

/** It is there after `setup --all`, and holds the settings that each repository starts with when it is taken up. */
export function newProjectsConfigPath(): string {
  return path.join(botholomewHome(), "new-projects.json");
}

export function userConfigPath(): string {
  return path.join(botholomewHome(), "config.json");
}

/** A missing or empty file has no keys. It may have comments and trailing commas, as an editor's settings do. */
export function readConfigFile(file: string): ConfigFile {
  const text = readConfigJson(file);
  const hint = 'It must be one JSON object, such as {"dream_lookback_hours": 48}.';
  let value: unknown;
  try {
    // A reviver makes parsing fail where anything else that walks the value would.
    value = JSON.parse(text || "{}", (_key: string, each: unknown): unknown => each);
  } catch (cause) {
    if (cause instanceof RangeError)
      throw new CliError("invalid_config", `${file} is nested too deeply.`, { hint, cause });
    // The parser's own message quotes the file, which may hold a key.
    const position = /at position (\d+)/.exec(String(cause))?.[1];
    const where = position ? ` at line ${text.slice(0, Number(position)).split("\n").length}` : "";
    throw new CliError("invalid_config", `${file} is not valid JSON${where}.`, { hint, cause });
  }
  if (isObject(value)) return value;
  throw new CliError("invalid_config", `${file} is not a JSON object.`, { hint });
}

/** The file's text, with spaces for what JSON does not allow, so that every line keeps its number. */
export function readConfigJson(file: string): string {
  return stripJsonComments(readText(file), { trailingCommas: true }).trimEnd();
}

/** Sets some keys, and keeps the others and the comments. */
export async function updateConfigFile(file: string, changes: ConfigFile): Promise<void> {
  const { editJson } = await import("@botholomew/hosts/settings");
  const { edit } = editJson(file, "", (settings) => {
    for (const [key, value] of Object.entries(changes)) settings.set([key], value);
  });
  await mkdir(path.dirname(file), { recursive: true });
  await updateFile(file, () => {
    // A file that cannot be read is refused, and not edited.
    readConfigFile(file);
    return edit(readConfigJson(file) ? readText(file) : `${readText(file)}\n{}\n`.trimStart(), true);
  });
}

function readText(file: string): string {
  return existsSync(file) ? decodeText(readFileSync(file), file, "invalid_config") : "";
}
