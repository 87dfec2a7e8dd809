import { claudeCode } from "./agents/claude-code.ts";
import { codex } from "./agents/codex.ts";
import { gemini } from "./agents/gemini.ts";

const CONNECTABLE = [claudeCode, codex, gemini];

export type HostName = (typeof CONNECTABLE)[number]["name"];

export const HOST_NAMES: HostName[] = CONNECTABLE.map(({ name }) => name);

/** The agents that `setup` connects and `hook` serves. To add one, write its file in `agents/` and list it above. */
export function hostOf(name: HostName): (typeof CONNECTABLE)[number] {
  return CONNECTABLE.find((host) => host.name === name) ?? claudeCode;
}

export function isHostName(name: unknown): name is HostName {
  return HOST_NAMES.some((known) => known === name);
}
