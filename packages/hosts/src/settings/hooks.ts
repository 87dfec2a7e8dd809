import path from "node:path";
import { isObject, type Json } from "@botholomew/base";
import type { ConnectableHost } from "../host.ts";
import type { FileEdit } from "./file-edit.ts";
import { editJson, type JsonText } from "./json-text.ts";
import { editPermissions, editServer } from "./server.ts";

const OURS = /\bbotholomew(?:\.js)?['"]? hook [\w-]+$/;

/**
 * Adds our hooks and MCP server to an agent's own settings, or brings them up to date. `program` runs Botholomew in a
 * shell, and `words` without one.
 */
export function connectHost(host: ConnectableHost, program: string, words: string[]): FileEdit[] {
  const command = `${program} hook ${host.name}`;
  const hooks = editJson(path.join(host.home(), host.hooksFile), `connect ${host.title}`, (settings) => {
    for (const [event, { matcher, timeout }] of Object.entries(host.events)) {
      const found = findOurs(settings, event);
      if (found.length === 0)
        settings.set(["hooks", event, -1], { matcher, hooks: [{ type: "command", command, timeout }] });
      // A timeout beside a current command may be the user's own choice.
      for (const { group, index } of found.filter(({ hook }) => hook.command !== command))
        for (const [key, value] of Object.entries({ command, timeout }))
          settings.set(["hooks", event, group, "hooks", index, key], value);
    }
    editPermissions(host, settings, true);
  });
  return [hooks, ...editServer(host, words)].map((each) => ({ ...each, isUndoable: true }));
}

/** Takes out our hooks and MCP server, and whatever held nothing but them. */
export function disconnectHost(host: ConnectableHost): FileEdit[] {
  const hooks = editJson(path.join(host.home(), host.hooksFile), `disconnect ${host.title}`, (settings) => {
    for (const event of Object.keys(hooksOf(settings))) {
      for (const { group, index } of findOurs(settings, event).reverse()) {
        const isAlone = listOf(groupsOf(settings, event)[group]).length === 1;
        settings.remove(["hooks", event, group, ...(isAlone ? [] : ["hooks", index])]);
      }
    }
    editPermissions(host, settings, false);
  });
  // A file that never named us is not ours to judge.
  return [hooks, ...editServer(host, null)].map((each) => ({
    ...each,
    edit: (text, mustStay) => (text?.includes("botholomew") ? each.edit(text, mustStay) : text),
  }));
}

function findOurs(settings: JsonText, event: string): { group: number; index: number; hook: Json }[] {
  return groupsOf(settings, event).flatMap((each, group) =>
    listOf(each).flatMap((hook, index) =>
      isObject(hook) && OURS.test(String(hook.command)) ? [{ group, index, hook }] : [],
    ),
  );
}

function hooksOf(settings: JsonText): Json {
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
