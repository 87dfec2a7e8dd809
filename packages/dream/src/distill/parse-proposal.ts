import { redact } from "@botholomew/threads/redact";
import type { ValidateFunction } from "ajv";
import { DreamError } from "../core/errors.ts";
import type { Proposal } from "../core/proposal.ts";
import { restoreMentions } from "./brief/text.ts";
import { PROPOSAL_SCHEMA } from "./proposal-schema.ts";
import { compileSchema, describeProblem } from "./schema.ts";

const MAX_PROPOSAL_CHARACTERS = 8_000_000;
const HINT = "`botholomew dream brief` prints the schema that a proposal must follow.";

let validator: ValidateFunction<Proposal> | undefined;

/** Returns a copy, which the engine can no longer change and which keeps no transcript in memory. */
export async function parseProposal(value: unknown): Promise<Proposal> {
  const json = renderJson(value);
  if (json.length > MAX_PROPOSAL_CHARACTERS) {
    const message = `The proposal has ${json.length} characters; the limit is ${MAX_PROPOSAL_CHARACTERS}.`;
    throw new DreamError("proposal_too_large", message, { hint: "Split it, and apply the parts one after another." });
  }
  validator ??= await compileSchema<Proposal>(PROPOSAL_SCHEMA);
  const copy: unknown = JSON.parse(restoreMentions(json));
  if (validator(copy)) return copy;
  const [error] = validator.errors ?? [];
  const problem =
    error && copy !== null ? `${error.instancePath || "it"} ${describeProblem(error)}` : "it holds no JSON object";
  throw new DreamError("invalid_proposal", redact(`This is not a proposal: ${problem}.`), { hint: HINT });
}

function renderJson(value: unknown): string {
  try {
    return JSON.stringify(value) ?? "null";
  } catch (cause) {
    const why =
      cause instanceof RangeError ? "it is nested too deeply" : "it holds a cycle, or a value that JSON has not";
    throw new DreamError("invalid_proposal", `This is not a proposal: ${why}.`, { hint: HINT, cause });
  }
}
