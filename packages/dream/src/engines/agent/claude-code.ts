import { writeFile } from "node:fs/promises";
import path from "node:path";
import type { AgentReply, AgentRequest } from "./agent.ts";
import { agentHome, countOf, fieldsOf, parseLines, readSettings } from "./settings.ts";

/** The settings that say how to log in, and to which provider. */
const LOGIN_KEYS = [
  ...["env", "apiKeyHelper", "awsAuthRefresh", "awsCredentialExport", "gcpAuthRefresh"],
  ...["forceLoginMethod", "forceLoginOrgUUID", "modelOverrides"],
];
const ISOLATED = [
  ...["--print", "--output-format", "json", "--safe-mode", "--restricted", "--tools", ""],
  ...["--strict-mcp-config", "--disable-slash-commands", "--no-session-persistence"],
];

export async function askClaudeCode(request: AgentRequest): Promise<AgentReply> {
  const { folder, env, model, maxCostUsd } = request;
  const own = {
    CLAUDE_CODE_DISABLE_ATTACHMENTS: "1",
    CLAUDE_CODE_MAX_RETRIES: "2",
    CLAUDE_CODE_MAX_OUTPUT_TOKENS: String(request.maxOutputTokens),
  };
  const home = agentHome(env, "CLAUDE_CONFIG_DIR", ".claude");
  const login = await readSettings(path.join(home, "settings.json"), JSON.parse, LOGIN_KEYS);
  const settings = path.join(folder, "settings.json");
  await writeFile(settings, JSON.stringify({ ...login, env: { ...fieldsOf(login.env), ...own } }), { mode: 0o600 });

  const budget = Number.isFinite(maxCostUsd) ? ["--max-budget-usd", String(Number(maxCostUsd.toPrecision(6)))] : [];
  const args = [
    ...ISOLATED,
    "--settings",
    settings,
    ...(model ? ["--model", model] : []),
    ...budget,
    "--system-prompt",
    request.instructions,
  ];
  const output = await request.run(args, { ...env, ...own, CLAUDECODE: undefined }, request.prompt);

  const result = parseLines(output.stdout).findLast(({ type }) => type === "result") ?? {};
  const usage = fieldsOf(result.usage);
  const text = typeof result.result === "string" ? result.result : "";
  return {
    output,
    text,
    error: result.is_error ? text || String(result.subtype) : null,
    tokens: {
      input_tokens: countOf(usage.input_tokens),
      output_tokens: countOf(usage.output_tokens),
      cache_read_tokens: countOf(usage.cache_read_input_tokens),
      cache_write_tokens: countOf(usage.cache_creation_input_tokens),
    },
    model: Object.keys(fieldsOf(result.modelUsage)).at(-1),
    costUsd: countOf(result.total_cost_usd) || undefined,
  };
}
