import type { ErrorObject, ValidateFunction } from "ajv";

export interface ObjectSchema {
  type: "object";
  properties: Record<string, object>;
  required: string[];
  additionalProperties: false;
}

export const text = (description?: string): object => ({ type: "string", description });
export const integer = (minimum?: number, description?: string): object => ({ type: "integer", minimum, description });
export const list = (items: object): object => ({ type: "array", items });

export function object(properties: Record<string, object>, required: string[]): ObjectSchema {
  return { type: "object", properties, required, additionalProperties: false };
}

/** The schemas are our own, so they are not checked themselves, which would take longer than compiling them. */
export async function compileSchema<T>(schema: object, { allErrors = false } = {}): Promise<ValidateFunction<T>> {
  const { Ajv } = await import("ajv");
  return new Ajv({ allErrors, meta: false, validateSchema: false }).compile<T>(schema);
}

/** What is wrong, as the rest of a sentence that begins with the field's name. */
export function describeProblem({ message, params }: ErrorObject): string {
  const named: unknown = params.additionalProperty ?? params.allowedValues?.join(", ");
  return `${message}${named === undefined ? "" : ` (${named})`}`;
}
