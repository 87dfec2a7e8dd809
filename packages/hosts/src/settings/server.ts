import { existsSync, readFileSync } from "node:fs";
import { BotholomewError, isObject, type Json, messageOf, objectOf } from "@botholomew/base";
import { parse, stringify } from "smol-toml";
import type { ConnectableHost } from "../host.ts";
import { OWN_TOOLS } from "../own-tools.ts";
import type { FileEdit } from "./file-edit.ts";
import { editJson, JsonText } from "./json-text.ts";

/** The second is for someone who has given the first to a server of their own. */
const NAMES = ["botholomew", "botholomew_memory"];
const ARGS = ["mcp", "--anywhere"];
/** Codex gives a server no variable unless it is named, and these say where its logs and the store are. */
const VARIABLES = [
  "CODEX_HOME",
  ...["HOME", "KNOWLEDGE_URL", "MEMBOT_SCOPE", "MODELS_DIR", "DREAM_REVIEW", "HOOK_ENABLED", "DREAMING"].map(
    (name) => `BOTHOLOMEW_${name}`,
  ),
];

/** Adds our MCP server to an agent's list, to be run by `words`, or with null takes it out. */
export function editServer({ title, servers }: ConnectableHost, words: string[] | null): FileEdit[] {
  if (!servers) return [];
  const file = servers.file();
  const [command, ...args] = [...(words ?? []), ...ARGS];
  const why = words ? `give ${title} the \`remember\` tool` : `take our tools from ${title}`;
  const edit: FileEdit["edit"] = (text, mustStay) => {
    const all = listServers(file, text);
    const name = nameIn(all);
    const known = objectOf(all[name]);
    const isCurrent = JSON.stringify([known.command, known.args]) === JSON.stringify([command, args]);
    if (words ? isCurrent : !isOurs(known)) return text;
    if (file.endsWith(".toml")) {
      const next = withTable(file, text ?? "", name, words && { command, args, env_vars: VARIABLES });
      return next.trim() === "" && !mustStay ? null : next;
    }
    return editJson(file, why, (settings) => {
      if (words) settings.set(["mcpServers", name], { type: "stdio", command, args, alwaysLoad: true });
      else settings.remove(["mcpServers", name]);
    }).edit(text, mustStay);
  };
  return [{ path: file, why, edit }];
}

/** Lets an agent call our tools without asking, or takes that leave back. */
export function editPermissions({ servers }: ConnectableHost, settings: JsonText, isAllowed: boolean): void {
  if (!servers?.needsPermission) return;
  const file = servers.file();
  const name = nameIn(listServers(file, existsSync(file) ? readFileSync(file, "utf8") : null));
  for (const rule of OWN_TOOLS.map((tool) => `mcp__${name}__${tool}`)) {
    const { permissions = {} } = settings.value;
    const allowed = isObject(permissions) ? (permissions.allow ?? []) : null;
    if (!Array.isArray(allowed)) throw settings.fault('has "permissions.allow" that is not a list');
    const index = allowed.indexOf(rule);
    if (isAllowed && index < 0) settings.set(["permissions", "allow", -1], rule);
    if (!isAllowed && index >= 0) settings.remove(["permissions", "allow", index]);
  }
}

function nameIn(servers: Json): string {
  return NAMES.find((name) => isOurs(servers[name])) ?? NAMES.find((name) => !(name in servers)) ?? "botholomew_";
}

function isOurs(server: unknown): boolean {
  const { args } = objectOf(server);
  return Array.isArray(args) && ARGS.every((word, index) => word === args.at(index - ARGS.length));
}

function listServers(file: string, text: string | null): Json {
  return objectOf(
    file.endsWith(".toml") ? parseToml(file, text ?? "").mcp_servers : new JsonText(file, text).value.mcpServers,
  );
}

/** Replaces a server's table and those under it. No library edits TOML in place, and the rest must stay as it is. */
function withTable(file: string, text: string, name: string, server: Json | null): string {
  const table = new RegExp(
    String.raw`(?:^|(?:\r?\n){1,2})\[mcp_servers\.${name}[\].].*(?:(?:\s*\n[ \t]*#.*)*\s*\n[ \t]*[^\s[#].*)*`,
    "g",
  );
  const rest = text.replace(table, "");
  if (!server) return rest.trim() === "" ? "" : rest;
  const added = `[mcp_servers.${name}]\n${stringify(server).trim()}`;
  const ending = rest.trim() === "" ? `${added}\n` : rest.endsWith("\n") ? `\n${added}\n` : `\n\n${added}`;
  const next = rest + ending.replaceAll("\n", text.includes("\r\n") ? "\r\n" : "\n");
  parseToml(file, next, "cannot take another MCP server");
  return next;
}

function parseToml(file: string, text: string, problem: string = "is not valid TOML"): Json {
  try {
    return parse(text.replace(/^\uFEFF/, ""), { integersAsBigInt: "asNeeded" });
  } catch (cause) {
    // The rest of the message quotes the file, which may hold a key.
    throw new BotholomewError("invalid_settings", `${file} ${problem}: ${messageOf(cause).split("\n")[0]}.`, {
      hint: "Correct it, with each server in a table of its own, then run `botholomew setup` again. Nothing was changed.",
    });
  }
}
