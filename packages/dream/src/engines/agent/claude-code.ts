import { writeFile } from "node:fs/promises";
import path from "node:path";
import { objectOf, stringOf } from "@botholomew/base";
import { PROPOSAL_SCHEMA } from "../../distill/proposal-schema.ts";
import { countOf, parseAnthropicUsage } from "../model/tokens.ts";
import type { AgentReply, AgentRequest } from "./agent.ts";
import { agentHome, parseLines, readSettings } from "./settings.ts";

/** The settings that say how to log in, and to which provider. */
const LOGIN_KEYS = [
  ...["env", "apiKeyHelper", "awsAuthRefresh", "awsCredentialExport", "gcpAuthRefresh"],
  ...["forceLoginMethod", "forceLoginOrgUUID", "modelOverrides"],
];
const ISOLATED = [
  ...["--print", "--output-format", "json", "--safe-mode", "--restricted", "--tools", ""],
  ...["--strict-mcp-config", "--disable-slash-commands", "--no-session-persistence"],
];
const SUBSCRIPTIONS: unknown[] = ["claude.ai", "oauth_token"];
/** Anthropic, or a relay on this machine. */
const TAKES_SUBSCRIPTION = /^https?:\/\/(?:api\.anthropic\.com|localhost|127\.0\.0\.1|\[::1\])(?:[:/]|$)/;

export async function askClaudeCode(request: AgentRequest): Promise<AgentReply> {
  const { folder, env, model, maxCostUsd } = request;
  const own = {
    CLAUDE_CODE_DISABLE_ATTACHMENTS: "1",
    CLAUDE_CODE_MAX_RETRIES: "2",
    MAX_STRUCTURED_OUTPUT_RETRIES: "2",
    CLAUDE_CODE_MAX_OUTPUT_TOKENS: String(request.maxOutputTokens),
  };
  const home = agentHome(env, "CLAUDE_CONFIG_DIR", ".claude");
  const login = await readSettings(path.join(home, "settings.json"), JSON.parse, LOGIN_KEYS);
  const settings = path.join(folder, "settings.json");
  await writeFile(settings, JSON.stringify({ ...login, env: { ...objectOf(login.env), ...own } }), { mode: 0o600 });

  const budget = Number.isFinite(maxCostUsd) ? ["--max-budget-usd", String(Number(maxCostUsd.toPrecision(6)))] : [];
  const args = [
    ...ISOLATED,
    ...["--settings", settings, "--system-prompt", request.instructions],
    // Of a long answer in plain text, Claude Code prints only the last part.
    ...["--json-schema", JSON.stringify(PROPOSAL_SCHEMA)],
    ...(model ? ["--model", model] : []),
    ...budget,
  ];
  const ANTHROPIC_API_KEY = (await prefersSubscription(request)) ? undefined : env.ANTHROPIC_API_KEY;
  const output = await request.run(args, { ...env, ...own, ANTHROPIC_API_KEY, CLAUDECODE: undefined }, request.prompt);

  const result = parseLines(output.stdout).findLast(({ type }) => type === "result") ?? {};
  const plain = stringOf(result.result);
  const text = result.structured_output ? JSON.stringify(result.structured_output) : plain;
  return {
    output,
    text,
    error: result.is_error ? text || String(result.subtype) : null,
    tokens: parseAnthropicUsage(result.usage),
    model: Object.keys(objectOf(result.modelUsage)).at(-1),
    costUsd: countOf(result.total_cost_usd) || undefined,
  };
}

/**
 * Claude Code bills a key in the environment even when the user has a subscription. A key that comes with another
 * server's address is that server's, and the login must not be sent there in its place.
 */
async function prefersSubscription({ env, run }: AgentRequest): Promise<boolean> {
  const { ANTHROPIC_API_KEY: key, ANTHROPIC_BASE_URL: address, ...rest } = env;
  if (!key || (address && !TAKES_SUBSCRIPTION.test(address))) return false;
  const { stdout } = await run(["auth", "status"], { ...rest, ANTHROPIC_BASE_URL: address }, "");
  return SUBSCRIPTIONS.includes(parseLines(stdout.replaceAll("\n", ""))[0]?.authMethod);
}
