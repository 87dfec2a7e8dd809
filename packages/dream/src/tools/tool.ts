import { messageOf } from "@botholomew/base";
import { redact } from "@botholomew/threads/redact";
import { Ajv, type ErrorObject, type ValidateFunction } from "ajv";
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

let ajv: Ajv | undefined;

/** `Input` is the type that the spec's schema describes. */
export function defineTool<Input>(spec: ToolSpec<Input>): Tool {
  const { name, description, properties, required = [], readOnly = true } = spec;
  const inputSchema = { type: "object", properties, required, additionalProperties: false } as const;
  let validate: ValidateFunction<Input> | undefined;

  async function call(input: unknown): Promise<ToolResult> {
    ajv ??= new Ajv({ allErrors: true });
    validate ??= ajv.compile<Input>(inputSchema);
    if (!validate(input)) return failure(`Invalid input: ${validate.errors?.map(describeProblem).join("; ")}.`);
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
  return { content: JSON.stringify(value, clean), isError: false };
}

export function failure(message: string): ToolResult {
  return { content: redact(message), isError: true };
}

export function text(description?: string): object {
  return { type: "string", description };
}

export function integer(minimum: number, description?: string): object {
  return { type: "integer", minimum, description };
}

function describeProblem({ instancePath, message, params }: ErrorObject): string {
  const detail: unknown = params.additionalProperty ?? params.allowedValues?.join(", ");
  return `${instancePath.slice(1) || "input"} ${message}${detail === undefined ? "" : ` (${detail})`}`;
}
