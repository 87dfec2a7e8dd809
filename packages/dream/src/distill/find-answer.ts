import { parseJson } from "@botholomew/base";
import { DreamError } from "../core/errors.ts";
import { PROPOSAL_SCHEMA } from "./proposal-schema.ts";

const PROPOSAL_START = new RegExp(`\\{\\s*"(?:${Object.keys(PROPOSAL_SCHEMA.properties).join("|")})"\\s*:`, "g");
/** A brief that a program printed back, however it re-wrapped it, and even if it printed only one end. */
const ECHOES = [/botholomew:brief\s+[\w-]+\s+-->(?:[\s\S]*botholomew:end\s|[\s\S]*)/i, /^[\s\S]*botholomew:end\s/i];
const STRING_OR_BRACE = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}]/g;

/**
 * The proposal in an agent's output, still unchecked: bare JSON, the last one among prose or in a fence, or one
 * inside the envelope of `claude --output-format json`. Undefined if there is none. Throws if the last is broken.
 */
export function findAnswer(printed: string): unknown {
  const whole = parseJson(printed.trim().replace(/^```(?:json)?\s|\s```$/g, ""));
  if (Array.isArray(whole) && whole.at(-1)?.type === "result") return findAnswer(JSON.stringify(whole.at(-1)));
  if (typeof whole === "object" && whole !== null) {
    if ("is_error" in whole && whole.is_error) return undefined;
    if ("structured_output" in whole && whole.structured_output) return whole.structured_output;
    return "result" in whole && typeof whole.result === "string" ? findAnswer(whole.result) : whole;
  }
  const output = ECHOES.reduce((text, echo) => text.replace(echo, ""), printed);
  const last = [...output.matchAll(PROPOSAL_START)].at(-1);
  const answer = last && parseJson(leadingObject(output.slice(last.index)));
  if (!last || answer !== undefined) return answer;
  throw new DreamError("invalid_proposal", "The proposal is cut short, or is not valid JSON.", {
    hint: "Ask for it again. JSON has no comments and no trailing commas.",
  });
}

function leadingObject(text: string): string {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(STRING_OR_BRACE)) {
    if (token === "{") depth++;
    if (token === "}" && --depth === 0) return text.slice(0, index + 1);
  }
  return text;
}
