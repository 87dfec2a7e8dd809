import { existsSync } from "node:fs";
import { lstat, mkdir, readFile, symlink, writeFile } from "node:fs/promises";
import path from "node:path";
import { type Json, objectOf, stringOf } from "@botholomew/base";
import { parse, stringify } from "smol-toml";
import { parseOpenaiUsage } from "../model/tokens.ts";
import type { AgentReply, AgentRequest } from "./agent.ts";
import { agentHome, parseLines, readSettings } from "./settings.ts";

/** The settings that say how to log in, to which provider, and what may be reported to its maker. */
const LOGIN_KEYS = [
  ...["model", "model_provider", "model_providers", "openai_base_url", "chatgpt_base_url"],
  ...["forced_login_method", "forced_chatgpt_workspace_id", "analytics", "otel"],
];
const LOGIN_FILES = ["auth.json", ".env"];
const FEATURES_OFF = [
  ...["apps", "browser_use", "computer_use", "daemon_auto_start", "goals", "hooks", "image_generation", "memories"],
  ...["plugins", "shell_snapshot", "shell_tool", "sleep_tool", "tool_suggest", "unbounded_connection_retries"],
  ...["unified_exec", "view_image"],
];
/** In a file, not in flags: Codex passes over a key that its version lacks, and refuses such a flag. */
const ISOLATED = {
  approval_policy: "never",
  web_search: "disabled",
  model_reasoning_effort: "medium",
  project_doc_max_bytes: 0,
  include_environment_context: false,
  include_permissions_instructions: false,
  check_for_update_on_startup: false,
  agents: { enabled: false },
  skills: { include_instructions: false, bundled: { enabled: false } },
  tools: { experimental_request_user_input: { enabled: false }, update_plan: { enabled: false } },
  features: Object.fromEntries(FEATURES_OFF.map((name) => [name, false])),
};
/** The tools that no setting turns off come from a model's entry in the catalogue. */
const NO_TOOLS = {
  shell_type: "disabled",
  apply_patch_tool_type: null,
  tool_mode: null,
  multi_agent_version: null,
  experimental_supported_tools: [],
  supports_search_tool: false,
};

/** Codex always loads its home's AGENTS.md, so it gets a home that holds only links to the user's login. */
export async function askCodex(request: AgentRequest): Promise<AgentReply> {
  const [home, scratch] = [agentHome(request.env, "CODEX_HOME", ".codex"), path.join(request.folder, "home")];
  const at = (name: string): string => path.join(scratch, name);
  const env = { ...request.env, CODEX_HOME: scratch };
  const config = {
    ...(await readSettings(path.join(home, "config.toml"), parse, LOGIN_KEYS)),
    ...(request.model && { model: request.model }),
    ...ISOLATED,
    model_instructions_file: at("instructions.md"),
  };
  await mkdir(scratch);
  for (const name of LOGIN_FILES) if (existsSync(path.join(home, name))) await symlink(path.join(home, name), at(name));
  await writeFile(at("instructions.md"), request.instructions);
  await writeFile(at("config.toml"), stringify(config), { mode: 0o600 });
  try {
    const [{ models } = {}] = parseLines((await request.run(["debug", "models"], env, "")).stdout);
    if (Array.isArray(models) && models.length > 0) {
      await writeFile(at("models.json"), JSON.stringify({ models: models.map((each) => ({ ...each, ...NO_TOOLS })) }));
      await writeFile(at("config.toml"), stringify({ ...config, model_catalog_json: at("models.json") }));
    } else {
      request.warn("Codex did not list its models, so it kept some tools. Its sandbox is read-only. Try updating it.");
    }
    const args = ["exec", "--json", "--ephemeral", "--skip-git-repo-check", "--sandbox", "read-only", "-"];
    const output = await request.run(args, env, request.prompt);
    return { output, ...parseEvents(parseLines(output.stdout)), model: config.model };
  } finally {
    await keepRenewedLogin(at("auth.json"), path.join(home, "auth.json"));
  }
}

function parseEvents(events: Json[]): Pick<AgentReply, "text" | "error" | "tokens"> {
  const { text } = events.map(({ item }) => objectOf(item)).findLast(({ type }) => type === "agent_message") ?? {};
  const ending = events.findLast(({ type }) => ["turn.completed", "turn.failed", "error"].includes(String(type))) ?? {};
  const problem = objectOf(ending.error).message ?? ending.message;
  const { input_tokens, output_tokens, cached_input_tokens, cache_write_input_tokens } = objectOf(ending.usage);
  return {
    text: stringOf(text),
    error: problem === undefined ? null : String(problem),
    tokens: parseOpenaiUsage(input_tokens, output_tokens, cached_input_tokens, cache_write_input_tokens),
  };
}

/** Renewing a login spends the old one. If the new one replaced our link, losing it would log the user out. */
async function keepRenewedLogin(link: string, original: string): Promise<void> {
  if (existsSync(link) && existsSync(original) && (await lstat(link)).isFile())
    await writeFile(original, await readFile(link));
}
