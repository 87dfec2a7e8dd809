import { realpathSync } from "node:fs";
import path from "node:path";
import { botholomewHome, isObject } from "../config/file.ts";
import { AGENTS, type AgentName } from "../hooks/agents.ts";
import type { FileEdit } from "./file-edit.ts";
import { JsonText } from "./json-text.ts";

const OURS = /\bbotholomew(?:\.js)?['"]? hook [\w-]+$/;

/** Adds our hooks to an agent's own settings, or brings them up to date. */
export function connectAgent(name: AgentName): FileEdit {
  const { title, events, timeout } = AGENTS[name];
  const command = hookCommand(name);
  return editHooks(name, `connect ${title}`, (settings) => {
    for (const [event, { matcher }] of Object.entries(events)) {
      const found = findOurs(settings, event);
      if (found.length === 0)
        settings.set(["hooks", event, -1], { matcher, hooks: [{ type: "command", command, timeout }] });
      for (const { group, index, hook } of found)
        if (hook.command !== command) settings.set(["hooks", event, group, "hooks", index, "command"], command);
    }
  });
}

/** Takes out our hooks, and whatever held nothing but them. */
export function disconnectAgent(name: AgentName): FileEdit {
  const edit = editHooks(name, `disconnect ${AGENTS[name].title}`, (settings) => {
    for (const event of Object.keys(hooksOf(settings))) {
      for (const { group, index } of findOurs(settings, event).reverse()) {
        const groups = groupsOf(settings, event);
        const sizes = [Object.keys(hooksOf(settings)).length, groups.length, listOf(groups[group]).length];
        const depth = [1, 2, 3, 5][sizes.findLastIndex((size) => size > 1) + 1];
        settings.set(["hooks", event, group, "hooks", index].slice(0, depth), undefined);
      }
    }
  });
  // A file that never named us is not ours to judge.
  return { ...edit, edit: (text) => (text?.includes("botholomew") ? edit.edit(text) : text) };
}

function editHooks(name: AgentName, why: string, change: (settings: JsonText) => void): FileEdit {
  const file = path.join(AGENTS[name].home(), AGENTS[name].hooksFile);
  return {
    path: file,
    why,
    edit(text) {
      const settings = new JsonText(file, text);
      change(settings);
      return settings.text;
    },
  };
}

function findOurs(
  settings: JsonText,
  event: string,
): { group: number; index: number; hook: Record<string, unknown> }[] {
  return groupsOf(settings, event).flatMap((each, group) =>
    listOf(each).flatMap((hook, index) =>
      isObject(hook) && OURS.test(String(hook.command)) ? [{ group, index, hook }] : [],
    ),
  );
}

function hooksOf(settings: JsonText): Record<string, unknown> {
  const { hooks = {} } = settings.value;
  if (!isObject(hooks)) throw settings.fault('has "hooks" that is not an object');
  return hooks;
}

function groupsOf(settings: JsonText, event: string): unknown[] {
  const groups = hooksOf(settings)[event] ?? [];
  if (Array.isArray(groups)) return groups;
  // Gemini CLI keeps switches beside the events.
  if (!/^[A-Z]/.test(event)) return [];
  throw settings.fault(`has "hooks.${event}" that is not a list`);
}

function listOf(group: unknown): unknown[] {
  return isObject(group) && Array.isArray(group.hooks) ? group.hooks : [];
}

/** In full, since an agent that an editor starts may not have the shell's PATH or variables. */
function hookCommand(name: AgentName): string {
  const isWindows = process.platform === "win32";
  const quote = (word: string): string =>
    /^[\w@%+=:,./-]+$/.test(word) ? word : isWindows ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
  const home = process.env.BOTHOLOMEW_HOME && !isWindows ? `BOTHOLOMEW_HOME=${quote(botholomewHome())} ` : "";
  return `${home}${quote(process.execPath)} ${quote(realpathSync(process.argv[1] ?? ""))} hook ${name}`;
}
