import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import { codeOf, isObject, type Json, objectOf, parseJson } from "@botholomew/base";
import { DreamError } from "../../core/errors.ts";
import type { Environment } from "../command/environment.ts";

/** The objects that a program printed, one to a line. Any other line is passed over. */
export function parseLines(output: string): Json[] {
  return output.split("\n").flatMap((line) => [parseJson(line)].flat().filter(isObject));
}

export function agentHome(env: Environment, variable: string, folder: string): string {
  return path.resolve(env[variable] || path.join(env.HOME ?? homedir(), folder));
}

/** Only the `keys` of an agent's own settings. Running without them could send the brief to another provider. */
export async function readSettings(file: string, parse: (text: string) => unknown, keys: string[]): Promise<Json> {
  try {
    const text = new TextDecoder().decode(await readFile(file));
    const settings = Object.entries(objectOf(text.trim() === "" ? {} : parse(text)));
    return Object.fromEntries(settings.filter(([key]) => keys.includes(key)));
  } catch (error) {
    if (codeOf(error) === "ENOENT") return {};
    // The parser's own message quotes the file, which may hold a key.
    throw new DreamError("unreadable_file", `${file} cannot be read, or is not well formed.`, {
      hint: "It says how the agent logs in. Correct it, and dream again.",
    });
  }
}
