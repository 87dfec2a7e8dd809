import { messageOf } from "@botholomew/base";
import { redact } from "@botholomew/threads/redact";
import type { ValidateFunction } from "ajv";
import { compileSchema, describeProblem, object } from "../distill/schema.ts";
import type { ToolDefinition, ToolResult } from "./model.ts";

export interface Tool extends ToolDefinition {
  readonly readOnly: boolean;
  /** Checks the input against `inputSchema` first. A failure is a result too, worded so that a model can act on it. */
  call(input: unknown): Promise<ToolResult>;
}

export interface ToolSpec<Input> {
  name: string;
  description: string;
  properties: Record<string, object>;
  required?: string[];
  /** True by default. */
  readOnly?: boolean;
  run(input: Input): Promise<ToolResult>;
}

/** `Input` is the type that the spec's schema describes. */
export function defineTool<Input>(spec: ToolSpec<Input>): Tool {
  const { name, description, properties, required = [], readOnly = true } = spec;
  const inputSchema = object(properties, required);
  let validate: ValidateFunction<Input> | undefined;

  async function call(input: unknown): Promise<ToolResult> {
    validate ??= await compileSchema<Input>(inputSchema, { allErrors: true });
    if (!validate(input)) {
      const problems = validate.errors?.map(
        (error) => `${error.instancePath.slice(1) || "input"} ${describeProblem(error)}`,
      );
      return failure(`Invalid input: ${problems?.join("; ")}.`);
    }
    try {
      return await spec.run(input);
    } catch (error) {
      return failure(messageOf(error));
    }
  }

  return { name, description, inputSchema, readOnly, call };
}

/** A result in JSON, with secrets removed from every string. */
export function data(value: object): ToolResult {
  const clean = (_key: string, item: unknown): unknown => (typeof item === "string" ? redact(item) : item);
  return success(JSON.stringify(value, clean));
}

export function success(content: string): ToolResult {
  return { content, isError: false };
}

export function failure(message: string): ToolResult {
  return { content: redact(message), isError: true };
}
