import { DreamError } from "../../core/errors.ts";
import { modelFailure } from "../../tools/model-failures.ts";
import { lastWords } from "../command/run.ts";
import { type Limits, limitReached } from "../model/limits.ts";
import { AGENTS, type AgentName, type AgentReply } from "./agent.ts";

const LOGGED_OUT = /not logged in|\/login|(?:log|sign) ?in again|authenticat|unauthori[sz]ed|invalid api key|\b401\b/i;
const SPENT =
  /usage limit|rate.?limit|hit your .*limit|limit reached|quota|credit balance|out of (?:credits|extra usage)|\b429\b/i;
const TOO_OLD = /unknown option|unexpected argument/i;

export function notInstalled(agent: AgentName, cause: unknown): DreamError {
  const { title, program, npmPackage } = AGENTS[agent];
  return new DreamError("agent_not_installed", `${title} is not installed: there is no ${program} on the PATH.`, {
    hint: `Install it with \`npm install -g ${npmPackage}\`. If a scheduled dream said this, schedule it again.`,
    cause,
  });
}

/** Null if the agent answered. */
export function nameFailure(agent: AgentName, { output, error, text }: AgentReply, limits: Limits): DreamError | null {
  const { title, npmPackage, logIn } = AGENTS[agent];
  const { failure: cause } = output;
  if (error === null && cause === null && text.trim() !== "") return null;
  const said = error ?? (output.stderr || output.stdout);
  const named = (code: string, what: string, hint: string): DreamError =>
    new DreamError(code, `${title} ${what}${lastWords(said)}`, { hint, cause });
  if (said === "error_max_budget_usd") return limitReached("maxCostUsd", limits);
  if (said === "error_max_structured_output_retries") return modelFailure("bad_reply", "it did not fit the schema");
  if (SPENT.test(said))
    return named("agent_limit_reached", "has reached its usage limit", "Dream again when the limit resets.");
  if (LOGGED_OUT.test(said)) return named("agent_not_logged_in", "is not logged in", logIn);
  if (TOO_OLD.test(said))
    return named("agent_too_old", "is too old to be run in isolation", `Update it: npm install -g ${npmPackage}`);
  if (error === null && cause === null) return modelFailure("bad_reply", `${title} gave no answer`);
  return named("command_failed", "failed", "Check that it works when you run it yourself.");
}
